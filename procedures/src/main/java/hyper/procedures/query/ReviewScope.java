package hyper.procedures.query;

import hyper.core.graph.Relation;
import hyper.core.settings.Settings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.read.Within;
import hyper.procedures.taxonomy.Branches;
import hyper.procedures.taxonomy.StoredTaxonomy;
import hyper.procedures.taxonomy.Subtree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of one language that a call of review asks about, and what its questions share. */
final class ReviewScope {
  /** The most names in a list of examples. */
  static final int SAMPLE = 8;

  private final LazyGraph graph;
  private final StoredTaxonomy taxonomy;
  private final Phrases phrases;
  private final Optional<Within> within;
  private final Optional<Subtree> subtree;

  ReviewScope(TermIndex index, Settings settings) {
    graph = new LazyGraph(index);
    taxonomy = new StoredTaxonomy(graph);
    phrases = Phrases.of(settings);
    within = settings.given(Within.KEY).map(any -> new Within(graph, settings));
    subtree = Subtree.of(taxonomy, settings);
  }

  LazyGraph graph() {
    return graph;
  }

  StoredTaxonomy taxonomy() {
    return taxonomy;
  }

  Phrases phrases() {
    return phrases;
  }

  boolean contains(int term) {
    return within.map(part -> part.contains(term)).orElse(true)
        && subtree.map(part -> part.contains(term)).orElse(true);
  }

  /** A question about two terms, which affects the first and all below it. */
  QuestionSource.Open aboutPair(String kind, int hyponym, int hypernym, double score, String note) {
    return new QuestionSource.Open(
        kind,
        new NamePair(graph.callName(hyponym), graph.name(hypernym)),
        graph.id(hyponym),
        graph.id(hypernym),
        score,
        note,
        1 + taxonomy.size(hyponym),
        () -> context(hyponym, hypernym, taxonomy.isWritten(hyponym, hypernym)));
  }

  QuestionContext context(int hyponym, int hypernym, boolean written) {
    return new QuestionContext(
        written,
        reasons(hyponym, hypernym),
        new PairEvidence(graph, hyponym, hypernym).sentences(),
        tags(hyponym),
        classes(hyponym).filter(name -> !name.equals(graph.name(hypernym))).toList(),
        members(hypernym, hyponym));
  }

  List<String> tags(int term) {
    return graph
        .decisions()
        .links(Relation.CATEGORY, term)
        .targets()
        .mapToObj(graph::name)
        .toList();
  }

  Stream<String> classes(int term) {
    return taxonomy.above(term).stream().map(direct -> graph.name(direct.hypernym()));
  }

  /** Some children of a class, but for one. */
  List<String> members(int hypernym, int except) {
    if (graph.term(hypernym).isEmpty()) {
      return List.of();
    }
    return new Branches(taxonomy)
        .page(hypernym, 0, SAMPLE + 1).children().stream()
            .filter(child -> child.term() != except)
            .limit(SAMPLE)
            .map(child -> graph.name(child.term()))
            .toList();
  }

  /** Only what the graph states. To score a much-used term takes too long for a question. */
  private List<String> reasons(int hyponym, int hypernym) {
    List<String> stated =
        new Reasons(graph, hyponym, hypernym, phrases)
            .of(List.of()).stream().map(Reasons.Reason::text).toList();
    return stated.isEmpty() ? List.of(phrases.say("against.found_as_borrowed")) : stated;
  }
}
