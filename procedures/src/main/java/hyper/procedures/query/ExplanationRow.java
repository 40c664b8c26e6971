package hyper.procedures.query;

import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.methods.Methods;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.ConceptScorer;
import hyper.procedures.curate.Decision;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.MethodModel;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.LanguageLookup;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/**
 * One line of the answer to why a pair was or was not written.
 *
 * @param part {@code verdict}, {@code synonym}, {@code sense}, {@code signal}, {@code pattern} or
 *     {@code sentence}
 * @param value the score that the evidence gives, a signal's share, or a pattern's count
 * @param terms the terms that lent a signal
 * @param document where a sentence stands
 */
public record ExplanationRow(
    String part,
    String text,
    @Nullable Double value,
    List<String> terms,
    @Nullable String document,
    @Nullable String lang,
    @Nullable String hyponymId,
    @Nullable String hypernymId) {
  private static final String VERDICT = "verdict";

  /** The lines of each language that has both terms, its verdict first. */
  public static List<ExplanationRow> of(LanguageLookup lookup, String hyponym, String hypernym) {
    List<ExplanationRow> lines = new ArrayList<>();
    for (TermIndex index : lookup.knowing(hyponym, hypernym)) {
      LazyGraph graph = new LazyGraph(index);
      lines.addAll(
          of(graph, graph.survivor(hyponym).orElseThrow(), graph.survivor(hypernym).orElseThrow()));
    }
    if (lines.isEmpty()) {
      String reason = "Not written: there is " + lookup.lacking(hyponym, hypernym) + ".";
      lines.add(new ExplanationRow(VERDICT, reason, null, List.of(), null, null, null, null));
    }
    return lines;
  }

  private static Set<ExplanationRow> of(LazyGraph graph, int hyponym, int hypernym) {
    StoredTaxonomy taxonomy = new StoredTaxonomy(graph);
    Optional<ConceptScorer> scorer =
        MethodModel.read(graph, Methods.of(taxonomy.state().limits()))
            .filter(any -> hyponym != hypernym)
            .map(model -> new ConceptScorer(model.scorer(), graph.decisions()));
    ExplanationRow verdict =
        new ExplanationRow(
            VERDICT,
            new PairVerdict(taxonomy, hyponym, hypernym).reason(scorer),
            scorer.map(found -> rounded(found.score(hyponym, hypernym))).orElse(null),
            List.of(),
            null,
            graph.lang(),
            graph.id(hyponym),
            graph.id(hypernym));
    Set<ExplanationRow> lines = new LinkedHashSet<>(List.of(verdict));
    for (int concept : List.of(hyponym, hypernym)) {
      Mapping mapping = graph.store().mapping();
      for (Relationship merge : graph.around(concept, Direction.OUTGOING, mapping.mergedInto())) {
        List<String> both =
            Stream.of(Ids.start(merge), Ids.end(merge))
                .map(graph::number)
                .filter(term -> term != EvidenceGraph.ABSENT)
                .map(graph::name)
                .toList();
        String why =
            Origin.of(mapping, merge).isResult()
                ? ". " + Values.text(merge, Property.REASON)
                : ", merged" + Decision.signature(merge) + ".";
        lines.add(
            verdict.next("synonym", String.join(" counts as ", both) + why, null, both, null));
      }
      for (int sense : graph.withSenses(concept).stream().skip(1).toList()) {
        String text = graph.name(sense) + " is a further sense of " + graph.name(concept) + ".";
        lines.add(verdict.next("sense", text, null, List.of(graph.name(sense)), null));
      }
    }
    for (Scorer.Share share :
        scorer.map(found -> found.explain(hyponym, hypernym)).orElse(List.of())) {
      lines.add(
          verdict.next("signal", share.signal(), rounded(share.share()), share.lenders(), null));
    }
    List<Integer> names = graph.decisions().names(hyponym);
    names.stream()
        .flatMap(name -> graph.evidence(name).stream())
        .filter(found -> graph.decisions().survivor(found.hypernym()) == hypernym)
        .collect(
            Collectors.groupingBy(
                Evidence::pattern, TreeMap::new, Collectors.summingDouble(Evidence::count)))
        .forEach(
            (pattern, count) ->
                lines.add(verdict.next("pattern", pattern, rounded(count), List.of(), null)));
    names.stream()
        .flatMap(name -> graph.term(name).stream())
        .flatMap(term -> graph.index().evidence(term).stream())
        .filter(evidence -> graph.counts(evidence) && graph.survivor(Ids.end(evidence)) == hypernym)
        .forEach(
            evidence -> {
              List<String> sentences = Values.texts(evidence, Property.EXAMPLES);
              List<String> documents = Values.texts(evidence, Property.DOCUMENTS);
              for (int i = 0; i < sentences.size(); i++) {
                lines.add(
                    verdict.next(
                        "sentence",
                        sentences.get(i),
                        null,
                        List.of(),
                        i < documents.size() ? documents.get(i) : ""));
              }
            });
    return lines;
  }

  /** Another line about the same pair. */
  private ExplanationRow next(
      String what,
      String saying,
      @Nullable Double number,
      List<String> lenders,
      @Nullable String source) {
    return new ExplanationRow(what, saying, number, lenders, source, lang, hyponymId, hypernymId);
  }

  static double rounded(double number) {
    return Math.round(number * 1000) / 1000.0;
  }
}
