package hyper.procedures.browse;

import hyper.core.scoring.Scorer;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.curate.Lookup;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import hyper.procedures.read.Merges;
import hyper.procedures.sources.LoadSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Relationship;

/**
 * One line of the answer to why a pair was or was not written.
 *
 * @param part {@code verdict}, {@code signal}, {@code pattern} or {@code sentence}
 * @param value the score that the evidence gives, a signal's share, or a pattern's count
 * @param terms the terms that lent a signal
 * @param document where a sentence stands
 */
public record Explanation(
    String part,
    String text,
    @Nullable Double value,
    List<String> terms,
    @Nullable String document,
    @Nullable String lang) {
  private static final String VERDICT = "verdict";

  /** The lines of each language that has both terms, its verdict first. */
  public static List<Explanation> of(Lookup lookup, String hyponym, String hypernym) {
    List<Explanation> lines = new ArrayList<>();
    for (DirectEdges edges : lookup.knowing(hyponym, hypernym)) {
      int below = edges.find(hyponym).orElseThrow();
      int above = edges.find(hypernym).orElseThrow();
      Optional<Scorer> scorer = below == above ? Optional.empty() : edges.scorer();
      String reason = new Verdict(edges, below, above).reason(scorer);
      Double score = scorer.map(s -> rounded(s.score(below, above))).orElse(null);
      lines.add(new Explanation(VERDICT, reason, score, List.of(), null, edges.lang()));
      for (Scorer.Share share : scorer.map(s -> s.explain(below, above)).orElse(List.of())) {
        lines.add(
            new Explanation(
                "signal",
                share.signal(),
                rounded(share.share()),
                share.lenders(),
                null,
                edges.lang()));
      }
      lines.addAll(patterns(edges, below, above));
      lines.addAll(sentences(edges, below, above));
    }
    if (lines.isEmpty()) {
      String reason = "Not written: there is " + lookup.lacking(hyponym, hypernym) + ".";
      lines.add(new Explanation(VERDICT, reason, null, List.of(), null, null));
    }
    return lines;
  }

  private static List<Explanation> patterns(DirectEdges edges, int hyponym, int hypernym) {
    return edges.graph().evidence(hyponym).stream()
        .filter(found -> found.hypernym() == hypernym)
        .map(
            found ->
                new Explanation(
                    "pattern",
                    found.pattern(),
                    rounded(found.count()),
                    List.of(),
                    null,
                    edges.lang()))
        .toList();
  }

  private static Set<Explanation> sentences(DirectEdges edges, int hyponym, int hypernym) {
    LoadSet committed = LoadSet.committed(edges.store().tx(), edges.lang());
    Merges merges = edges.graph().merges();
    List<Relationship> found =
        merges.group(edges.node(hyponym)).stream()
            .flatMap(node -> merges.twins().evidence(node).stream())
            .filter(evidence -> edges.graph().number(evidence.getEndNode()) == hypernym)
            .toList();
    Set<Explanation> lines = new LinkedHashSet<>();
    for (Relationship evidence : found) {
      List<String> sentences = Values.texts(evidence, Property.EXAMPLES);
      List<String> documents = Values.texts(evidence, Property.DOCUMENTS);
      for (int i = 0; i < sentences.size() && committed.owns(evidence); i++) {
        String document = i < documents.size() ? documents.get(i) : "";
        lines.add(
            new Explanation("sentence", sentences.get(i), null, List.of(), document, edges.lang()));
      }
    }
    return lines;
  }

  static double rounded(double number) {
    return Math.round(number * 1000) / 1000.0;
  }
}
