package hyper.procedures.query;

import hyper.core.languages.Languages;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.StoredGraph;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A term that a search found. It starts with the columns of a {@link TermSummary}.
 *
 * @param matched the name or synonym that contains the text
 */
public record SearchRow(
    String term,
    String ref,
    @Nullable String id,
    boolean isClass,
    long size,
    String matched,
    List<String> parents,
    String lang) {
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 20, 1, 100_000, "The most terms in one language.");

  /** So many of the shortest matching names are ranked, unless the limit is higher. */
  private static final int RANKED = 500;

  private record Match(int concept, Term name, boolean exact, long size, boolean placed) {}

  /** An exact match comes first, then the largest classes, then the other terms of the taxonomy. */
  public static Stream<SearchRow> of(TermIndex index, String text, Settings settings) {
    String part = Languages.of(index.lang()).key(text);
    int limit = settings.get(LIMIT);
    List<Term> names =
        part.isEmpty() ? List.of() : index.containing(part, 1, Math.max(RANKED, limit));
    if (names.isEmpty()) {
      return Stream.empty();
    }
    LazyGraph graph = new LazyGraph(index);
    StoredTaxonomy taxonomy = new StoredTaxonomy(graph);
    Set<Integer> seen = new HashSet<>();
    return names.stream()
        .map(
            name -> {
              int concept = new AltLabels(graph).concept(graph.add(name));
              boolean placed = graph.node(concept).hasRelationship(index.store().mapping().isA());
              return new Match(
                  concept, name, name.key().equals(part), taxonomy.size(concept), placed);
            })
        .sorted(
            Comparator.comparing((Match match) -> !match.exact)
                .thenComparingLong(match -> -match.size)
                .thenComparing(match -> !match.placed))
        .filter(match -> seen.add(match.concept))
        .limit(limit)
        .map(match -> row(taxonomy, match));
  }

  private static SearchRow row(StoredTaxonomy taxonomy, Match match) {
    TermSummary found = TermSummary.of(taxonomy, match.concept);
    StoredGraph graph = taxonomy.graph();
    return new SearchRow(
        found.term(),
        found.ref(),
        found.id(),
        found.isClass(),
        found.size(),
        match.name.name(),
        taxonomy.above(match.concept).stream()
            .map(edge -> graph.graph().name(edge.hypernym()))
            .sorted()
            .toList(),
        graph.lang());
  }
}
