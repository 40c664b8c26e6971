package hyper.procedures.query;

import hyper.core.review.Question;
import hyper.core.review.Review;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Proposal;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.NamePair;
import hyper.procedures.read.Within;
import hyper.procedures.state.ReviewQueue;
import hyper.procedures.taxonomy.StoredTaxonomy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The stored questions of one language that are still open. */
public record OpenQuestions(LazyGraph graph, StoredTaxonomy taxonomy, IntPredicate within) {
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 20, 1, Review.BOUND, "The most questions in one language.");
  public static final Key<String> MODE =
      Key.choice(
          "mode",
          ReviewQueue.PAIRS,
          List.of(ReviewQueue.PAIRS, ReviewQueue.CATEGORIES),
          "Ask about single pairs, or about all the members of a category.");

  private static final int SAMPLE = 8;

  /**
   * A question, as a row that {@code hyper.load.decisions} takes once it has a label.
   *
   * @param note whether the pair is written, or a category's size and some of its members
   */
  public record QuestionRow(
      String hyponym,
      String hypernym,
      String label,
      double score,
      String note,
      String lang,
      @Nullable String hyponymId,
      @Nullable String hypernymId) {}

  /** A language's questions; nothing before its first extraction. */
  public static Optional<List<QuestionRow>> of(TermIndex index, Settings settings) {
    LazyGraph graph = new LazyGraph(index);
    return new ReviewQueue(index.store(), index.lang())
        .read(settings.get(MODE))
        .map(
            queue -> {
              IntPredicate within =
                  settings.isGiven(Within.KEY)
                      ? new Within(graph, settings)::contains
                      : term -> true;
              return new OpenQuestions(graph, new StoredTaxonomy(graph), within)
                  .rows(queue, settings.get(LIMIT));
            });
  }

  private List<QuestionRow> rows(List<Question> queue, int limit) {
    Set<NamePair> asked = new HashSet<>();
    List<QuestionRow> rows = new ArrayList<>();
    for (int i = 0; i < queue.size() && rows.size() < limit; i++) {
      graph.store().check();
      Question question = queue.get(i);
      // The answers to a pair and its reverse could not be loaded together.
      (question.hyponym().equals(Question.ANY) ? category(question) : pair(question))
          .filter(row -> !asked.contains(new NamePair(row.hypernym, row.hyponym)))
          .filter(row -> asked.add(new NamePair(row.hyponym, row.hypernym)))
          .ifPresent(rows::add);
    }
    return rows;
  }

  /** Leaves out a pair that could not be accepted, as it would close a cycle. */
  private Optional<QuestionRow> pair(Question question) {
    int hypernym = graph.decisions().survivor(graph.intern(question.hypernym()));
    return hyponym(question, hypernym)
        .filter(within::test)
        .filter(hyponym -> hyponym != hypernym && !graph.decisions().isDecided(hyponym, hypernym))
        .filter(hyponym -> taxonomy.path(hypernym, hyponym, any -> true).isEmpty())
        .flatMap(
            hyponym ->
                graph
                    .term(hyponym)
                    .map(
                        term ->
                            row(
                                term.callName(),
                                term.id(),
                                hypernym,
                                question,
                                note(hyponym, hypernym))));
  }

  /** Of a user's nodes that share the name, the first with that tag or evidence and no decision. */
  private Optional<Integer> hyponym(Question question, int hypernym) {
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

  private Optional<QuestionRow> category(Question question) {
    Integer category = graph.survivor(question.hypernym()).filter(within::test).orElse(null);
    if (category == null) {
      return Optional.empty();
    }
    List<Integer> open =
        IntStream.of(graph.members(category, ""))
            .filter(member -> !graph.decisions().isDecided(member, category))
            .boxed()
            .sorted(Comparator.comparing(graph::key))
            .toList();
    // What an accepted category leaves open is too little to be worth a second question.
    if (open.size() < 2) {
      return Optional.empty();
    }
    int shown = Math.min(SAMPLE, open.size());
    String sample =
        IntStream.range(0, shown)
            .mapToObj(i -> graph.name(open.get((2 * i + 1) * open.size() / (2 * shown))))
            .collect(Collectors.joining("、"));
    long written = open.stream().filter(member -> isWritten(member, category)).count();
    String note = "%d undecided members, %d written: %s".formatted(open.size(), written, sample);
    return Optional.of(row(Question.ANY, null, category, question, note));
  }

  private String note(int hyponym, int hypernym) {
    if (taxonomy.state().isDisputed(hyponym, hypernym)) {
      return "disputed seed";
    }
    return isWritten(hyponym, hypernym) ? "written" : "not written";
  }

  private boolean isWritten(int hyponym, int hypernym) {
    return taxonomy.edgesFrom(hyponym).stream()
        .anyMatch(edge -> graph.survivor(edge.end()) == hypernym);
  }

  private QuestionRow row(
      String hyponym, @Nullable String hyponymId, int hypernym, Question question, String note) {
    return new QuestionRow(
        hyponym,
        graph.name(hypernym),
        "",
        ExplanationRow.rounded(question.score()),
        note,
        graph.lang(),
        hyponymId,
        graph.id(hypernym));
  }
}
