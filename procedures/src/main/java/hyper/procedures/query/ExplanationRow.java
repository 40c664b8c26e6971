package hyper.procedures.query;

import hyper.core.graph.EvidenceGraph;
import hyper.core.methods.Methods;
import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.ConceptScorer;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Relationship;

/**
 * One line of the answer to why a pair was or was not written.
 *
 * @param part {@code verdict}, {@code reason}, {@code synonym}, {@code sense}, {@code signal},
 *     {@code pattern} or {@code sentence}; for a product also {@code title} and {@code words}
 * @param value the score that the evidence gives, 1 for a reason in favour and -1 for one against,
 *     a signal's share, or a pattern's count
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
  public static List<ExplanationRow> of(
      LanguageLookup lookup, String hyponym, String hypernym, Phrases phrases) {
    Optional<TermIndex> shop = lookup.ofListing(hyponym);
    if (shop.isPresent()) {
      StoredListing listing = new Listings(shop.get()).meant(hyponym).orElseThrow();
      return ListingExplanation.of(shop.get(), listing, hypernym, phrases);
    }
    List<ExplanationRow> lines = new ArrayList<>();
    for (TermIndex index : lookup.knowing(hyponym, hypernym)) {
      LazyGraph graph = new LazyGraph(index);
      lines.addAll(
          of(
              graph,
              graph.survivor(hyponym).orElseThrow(),
              graph.survivor(hypernym).orElseThrow(),
              phrases));
    }
    if (lines.isEmpty()) {
      Optional<String> unknown = lookup.unknown(hyponym, hypernym);
      List<String> near = unknown.map(lookup::near).orElse(List.of());
      String reason =
          unknown
              .map(
                  name ->
                      phrases.say(
                          near.isEmpty() ? "verdict.unknown" : "verdict.near",
                          name,
                          phrases.list(near)))
              .orElseGet(() -> phrases.say("verdict.languages", hyponym, hypernym));
      lines.add(new ExplanationRow(VERDICT, reason, null, near, null, null, null, null));
    }
    return lines;
  }

  private static Set<ExplanationRow> of(
      LazyGraph graph, int hyponym, int hypernym, Phrases phrases) {
    StoredTaxonomy taxonomy = new StoredTaxonomy(graph);
    Optional<ConceptScorer> scorer =
        MethodModel.read(graph, Methods.of(taxonomy.state().limits()))
            .filter(any -> hyponym != hypernym)
            .map(model -> new ConceptScorer(model.scorer(), graph.decisions()));
    ExplanationRow verdict =
        new ExplanationRow(
            VERDICT,
            new VerdictText(taxonomy, hyponym, hypernym, phrases).of(scorer),
            scorer.map(found -> rounded(found.score(hyponym, hypernym))).orElse(null),
            List.of(),
            null,
            graph.lang(),
            graph.id(hyponym),
            graph.id(hypernym));
    Set<ExplanationRow> lines = new LinkedHashSet<>(List.of(verdict));
    List<Scorer.Share> shares =
        scorer.map(found -> found.explain(hyponym, hypernym)).orElse(List.of());
    for (Reasons.Reason reason : new Reasons(graph, hyponym, hypernym, phrases).of(shares)) {
      lines.add(
          verdict.next("reason", reason.text(), reason.isFor() ? 1.0 : -1.0, reason.terms(), null));
    }
    for (int concept : List.of(hyponym, hypernym)) {
      Mapping mapping = graph.store().mapping();
      for (Relationship merge : graph.around(concept, Direction.OUTGOING, mapping.mergedInto())) {
        List<String> both =
            Stream.of(Ids.start(merge), Ids.end(merge))
                .map(graph::number)
                .filter(term -> term != EvidenceGraph.ABSENT)
                .map(graph::name)
                .toList();
        if (both.size() == 2) {
          String text =
              Origin.of(mapping, merge).isResult()
                  ? phrases.say(
                      "synonym.found",
                      both.get(0),
                      both.get(1),
                      Values.text(merge, Property.REASON))
                  : phrases.say(
                      "synonym.curator", both.get(0), both.get(1), phrases.signature(merge));
          lines.add(verdict.next("synonym", text, null, both, null));
        }
      }
      for (int sense : graph.withSenses(concept).stream().skip(1).toList()) {
        String text = phrases.say("sense", graph.name(sense), graph.name(concept));
        lines.add(verdict.next("sense", text, null, List.of(graph.name(sense)), null));
      }
    }
    for (Scorer.Share share : shares) {
      lines.add(
          verdict.next("signal", share.signal(), rounded(share.share()), share.lenders(), null));
    }
    PairEvidence evidence = new PairEvidence(graph, hyponym, hypernym);
    evidence
        .patterns()
        .forEach(
            (pattern, count) ->
                lines.add(verdict.next("pattern", pattern, rounded(count), List.of(), null)));
    for (PairEvidence.Sentence sentence : evidence.sentences()) {
      lines.add(verdict.next("sentence", sentence.text(), null, List.of(), sentence.document()));
    }
    return lines;
  }

  /** Another line about the same pair. */
  ExplanationRow next(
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
