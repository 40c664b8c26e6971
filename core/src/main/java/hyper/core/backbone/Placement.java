package hyper.core.backbone;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where a graph's term stands in the backbone. None of its concepts excludes another.
 *
 * @param own the concept that the term is a name of
 * @param classes the concepts that its likely hypernyms stand for or under
 * @param kind the most specific broad class that all signs together are sure of
 * @param members how many terms had it as a likely hypernym at the latest training
 * @param stated whether a text, a tag or a seed gave it as a hypernym of one of them
 */
public record Placement(
    Optional<Concept> own,
    List<Concept> classes,
    Optional<Guess> kind,
    int members,
    boolean stated) {

  public static final Placement NONE =
      new Placement(Optional.empty(), List.of(), Optional.empty(), 0, false);

  /** With so many members a concept is large, and with so many members and concepts very large. */
  private static final int LARGE = 20;

  private static final int VERY_LARGE = 100;

  /** What a seed must score to give a parent to a small, a large and a very large concept. */
  private static final double PLAUSIBLE_SEED = 0.5;

  private static final double LIKELY_SEED = 0.8;
  private static final double SURE_SEED = 0.98;

  /** A concept, and the probability that a term belongs to it. */
  public record Guess(Concept concept, float score) {}

  /** All its concepts, the surest first. */
  public List<Concept> concepts() {
    if (own.isEmpty() && kind.isEmpty()) {
      return classes;
    }
    List<Concept> concepts = new ArrayList<>(classes.size() + 1);
    own.ifPresent(concepts::add);
    concepts.addAll(classes);
    kind.ifPresent(guess -> concepts.add(guess.concept()));
    return concepts;
  }

  /** Whether the term is this concept or lies below it. */
  public boolean isA(Concept other) {
    return concepts().stream().anyMatch(concept -> concept.isA(other));
  }

  /** Whether the two terms can share no member. */
  public boolean excludes(Placement other) {
    return Concept.exclude(concepts(), other.concepts());
  }

  /** Whether its members are classes or words. */
  public boolean isClassOfClasses() {
    return concepts().stream().anyMatch(Concept::isClassOfClasses);
  }

  /** Whether it says what sort of thing the term is. */
  public boolean tellsKind() {
    return concepts().stream().anyMatch(Concept::tellsKind);
  }

  /**
   * Whether the term names a concept, and a seed with this score is too weak to give it a parent.
   */
  public boolean doubtsSeed(double score) {
    int size = members + own.map(Concept::descendants).orElse(0);
    double least = members < LARGE ? PLAUSIBLE_SEED : size < VERY_LARGE ? LIKELY_SEED : SURE_SEED;
    return own.isPresent() && score < least;
  }

  /** The score that a parent needs from a class with so many members, where a leaf needs least. */
  public static double leastScore(double least, int members) {
    return members <= 1 ? least : 1 - (1 - least) / Math.sqrt(members);
  }
}
