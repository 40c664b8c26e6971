package hyper.procedures.query;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.EdgeProperties;
import hyper.procedures.taxonomy.Branches;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A root, or a child of a class. It starts with the columns of a {@link TermSummary}.
 *
 * @param score and {@code origin} are those of its edge, and null for a root
 * @param classes and {@code members} count the whole branch, of which a call gives one page
 * @param key as in {@link TaxonomyListing.TermRow}
 */
public record ChildRow(
    String term,
    String ref,
    @Nullable String id,
    boolean isClass,
    long size,
    @Nullable Double score,
    @Nullable String origin,
    long classes,
    long members,
    String lang,
    String key) {
  public static final Key<Integer> OFFSET =
      Key.integer("offset", 0, 0, Integer.MAX_VALUE, "How many rows to skip in each language.");
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 100, 1, 1_000_000, "The most rows in one language.");

  /** A page of the children of a concept, or of {@link Branches#TOP}. */
  public static Stream<ChildRow> of(LazyGraph graph, int parent, Settings settings) {
    Branches.Page page =
        new Branches(new StoredTaxonomy(graph))
            .page(parent, settings.get(OFFSET), settings.get(LIMIT));
    return page.children().stream()
        .map(
            child ->
                new ChildRow(
                    graph.name(child.term()),
                    graph.callName(child.term()),
                    graph.id(child.term()),
                    child.isClass(),
                    child.size(),
                    child
                        .edge()
                        .map(edge -> EdgeProperties.score(edge.edge().score()))
                        .orElse(null),
                    child.edge().map(edge -> edge.origin().stored()).orElse(null),
                    page.classes(),
                    page.members(),
                    graph.lang(),
                    graph.address(child.term())));
  }
}
