package hyper.procedures.query;

import hyper.core.review.Question;
import hyper.core.taxonomy.Proposal;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.ReviewQueue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The stored questions about single pairs.
 *
 * @param queue {@link ReviewQueue#PAIRS} or {@link ReviewQueue#SEEDS}
 */
record PairQuestions(ReviewScope scope, String queue) implements QuestionSource {

  @Override
  public Stream<Pending> pending() {
    Stream<Pending> stored =
        new ReviewQueue(scope.graph().index())
            .read(queue).orElse(List.of()).stream()
                .map(queued -> new Pending(queued.affected(), () -> ifOpen(queued.question())));
    return queue.equals(ReviewQueue.SEEDS) ? stored.sorted(Pending.MOST_AFFECTED_FIRST) : stored;
  }

  /** Leaves out a pair that could not be accepted, as it would close a cycle. */
  private Optional<Open> ifOpen(Question question) {
    LazyGraph graph = scope.graph();
    int hypernym = graph.decisions().survivor(graph.intern(question.hypernym()));
    return hyponym(question, hypernym)
        .filter(hyponym -> hyponym != hypernym && !graph.decisions().isDecided(hyponym, hypernym))
        .filter(scope::contains)
        .filter(hyponym -> scope.taxonomy().path(hypernym, hyponym, any -> true).isEmpty())
        .map(hyponym -> open(hyponym, hypernym, question.score()));
  }

  private Open open(int hyponym, int hypernym, double score) {
    if (scope.taxonomy().state().isDisputed(hyponym, hypernym)) {
      return scope.aboutPair("seed", hyponym, hypernym, score, "disputed seed");
    }
    String note = scope.taxonomy().isWritten(hyponym, hypernym) ? "written" : "not written";
    return scope.aboutPair("pair", hyponym, hypernym, score, note);
  }

  /** Of a user's nodes that share the name, the first with that tag or evidence and no decision. */
  private Optional<Integer> hyponym(Question question, int hypernym) {
    LazyGraph graph = scope.graph();
    List<Integer> named = graph.allNamed(question.hyponym());
    return named.stream()
        .filter(
            term ->
                named.size() == 1
                    || (Proposal.Basis.of(graph, term, hypernym) == Proposal.Basis.STATED
                        && !graph.decisions().isDecided(term, hypernym)))
        .findFirst()
        .map(graph.decisions()::survivor);
  }
}
