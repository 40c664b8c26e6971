package hyper.procedures.browse;

import hyper.core.extraction.Extraction;
import hyper.core.graph.Relation;
import hyper.core.scoring.Candidate;
import hyper.core.scoring.Scorer;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.procedures.curate.Decision;
import hyper.procedures.curate.Direct;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.graph.Edge;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.neo4j.graphdb.Relationship;

/** Whether one term is a kind of another in the taxonomy as it stands, and the reason in a line. */
public record Verdict(DirectEdges edges, int hyponym, int hypernym) {
  /** Whether an edge joins them, or closure would add one. */
  public boolean holds(Settings limits) {
    return hyponym != hypernym
        && edges.rejection(hyponym, hypernym).isEmpty()
        && (edges.between(hyponym, hypernym).isPresent()
            || !edges.stored(hyponym, Origin.CLOSURE, hypernym).isEmpty()
            || ancestor(limits).isPresent());
  }

  String reason(Optional<Scorer> scorer) {
    if (hyponym == hypernym) {
      return "Not written: both names are the term " + name(hyponym) + ".";
    }
    return edges
        .rejection(hyponym, hypernym)
        .map(this::rejected)
        .or(() -> edges.between(hyponym, hypernym).map(this::direct))
        .or(() -> ancestor(Settings.DEFAULTS).map(this::indirect))
        .or(this::cut)
        .orElseGet(
            () ->
                "Not written: "
                    + blockedPath().map(path -> path + " On its own, ").orElse("")
                    + scorer
                        .map(this::scored)
                        .orElse("it has no score: run CALL hyper.extract()."));
  }

  private String rejected(Relationship ruling) {
    String ending = Values.text(ruling, Property.ENDING);
    String rule =
        ending.isEmpty()
            ? ", with the rule that " + name(hypernym) + " is only a topic"
            : ", with the rule on the members of " + name(hypernym) + " that end in " + ending;
    return "Not written: rejected"
        + Decision.signature(ruling)
        + (ruling.isType(edges.store().mapping().notIsA()) ? "" : rule)
        + (edges.stored(hyponym, Origin.SEED, hypernym).isEmpty()
            ? "."
            : ". This overrides its seed.");
  }

  private String direct(Direct direct) {
    String score = shown(direct.edge().score());
    String reason =
        switch (direct.origin()) {
          case CURATOR ->
              "accepted"
                  + edges.stored(hyponym, Origin.CURATOR, hypernym).stream()
                      .findFirst()
                      .map(Decision::signature)
                      .orElse("");
          case SEED -> "a seed, which closure counts at " + score;
          case FOREIGN -> "your own relationship, which closure counts at " + score;
          default -> "extracted with score " + score;
        };
    return "Written: " + reason + (direct.edge().transitive() ? "." : ". No path may use it.");
  }

  private String indirect(Closure.Ancestor ancestor) {
    Deque<String> names = new ArrayDeque<>();
    for (Closure.Ancestor step = ancestor; step != null; step = step.previous()) {
      names.push(name(step.term()));
    }
    names.push(name(hyponym));
    return (edges.stored(hyponym, Origin.CLOSURE, hypernym).isEmpty()
            ? "Implied, though its closure edge is not written,"
            : "Written: by closure")
        + " along %s, with score %s.".formatted(String.join(" → ", names), shown(ancestor.score()));
  }

  private Optional<String> cut() {
    List<Direct> back =
        edges.verdicts().wasCut(hyponym, hypernym)
            ? edges.path(hypernym, hyponym, any -> true)
            : List.of();
    return back.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Not written: cut from the cycle %s → %s.".formatted(name(hyponym), edges.spell(back)));
  }

  /** Why closure does not follow a path that there is. */
  private Optional<String> blockedPath() {
    List<Direct> open = edges.path(hyponym, hypernym, direct -> direct.edge().transitive());
    List<Direct> path = open.isEmpty() ? edges.path(hyponym, hypernym, any -> true) : open;
    if (path.isEmpty()) {
      return Optional.empty();
    }
    String start = "the path " + edges.spell(path);
    double score = 1;
    for (Direct step : path) {
      score *= step.edge().score();
      if (!step.edge().transitive()) {
        return Optional.of(
            "%s is blocked by the intransitive edge %s."
                .formatted(start, edges.spell(List.of(step))));
      }
      if (edges.rejection(hyponym, step.hypernym()).isPresent()) {
        return Optional.of(
            "%s is blocked, as %s → %s was rejected."
                .formatted(start, name(hyponym), name(step.hypernym())));
      }
    }
    return Optional.of(
        score < minScore()
            ? "%s scores %s, below minScore.".formatted(start, shown(score))
            : start + " is longer than maxDepth.");
  }

  private String scored(Scorer scorer) {
    double score = scorer.score(hyponym, hypernym);
    String start = "it scores " + shown(score);
    Settings settings = edges.verdicts().settings();
    Key<Double> least = Extraction.leastScore(edges.graph(), hyponym, settings);
    if (score < settings.get(least)) {
      return "%s, below %s %s.".formatted(start, least.name(), settings.get(least));
    }
    List<Integer> ranked =
        scorer.candidates(hyponym).stream()
            .map(Candidate::hypernym)
            .filter(other -> other == hypernym || !isRuledOrGiven(other))
            .toList();
    int topK = edges.verdicts().settings().get(Extraction.TOP_K);
    int rank = ranked.indexOf(hypernym) + 1;
    if (rank == 0) {
      return start + ", but no tag, sentence, name or neighbour proposes it.";
    }
    return rank > topK
        ? "%s, but ranks %d, beyond topK %d.".formatted(start, rank, topK)
        : start + " now, which is enough: run CALL hyper.extract() again.";
  }

  private boolean isRuledOrGiven(int other) {
    return Stream.of(Relation.REJECTED, Relation.ACCEPTED, Relation.SEED)
        .anyMatch(relation -> edges.graph().links(relation, hyponym).contains(other));
  }

  private Optional<Closure.Ancestor> ancestor(Settings limits) {
    return edges.closure(limits).ancestors(hyponym).stream()
        .filter(ancestor -> ancestor.term() == hypernym)
        .findFirst();
  }

  private double minScore() {
    return edges.verdicts().settings().get(Closure.MIN_SCORE);
  }

  private String name(int term) {
    return edges.graph().name(term);
  }

  /** Rounded down, so that a score below a limit never reads as that limit. */
  private static String shown(double score) {
    return BigDecimal.valueOf(Edge.score((float) score))
        .setScale(2, RoundingMode.DOWN)
        .toPlainString();
  }
}
