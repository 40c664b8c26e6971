package hyper.core.placement;

import hyper.core.WordList;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The classes that the kind classifier chooses among: the kinds, and some large concepts below
 * them. As an answer, each stands for those of its members that are in no narrower broad class.
 */
final class BroadClasses {
  static final List<Concept> ALL =
      Stream.concat(
              Backbone.shipped().kinds().stream(),
              WordList.lines(BroadClasses.class, "broad-classes.txt").stream()
                  .map(id -> Backbone.shipped().find(id).orElseThrow()))
          .toList();

  static final int COUNT = ALL.size();
  static final int NONE = -1;

  private static final Map<Concept, Standing> STANDINGS = new ConcurrentHashMap<>();

  private static final int[][] BELOW =
      ALL.stream().map(broad -> workOut(broad).below()).toArray(int[][]::new);
  private static final int[] KINDS =
      ALL.stream().mapToInt(broad -> ALL.indexOf(broad.kind())).toArray();

  /**
   * How a concept stands to the broad classes, which are given by their indices.
   *
   * @param nearest the narrowest one of its own kind that it belongs to
   * @param below those that belong to it
   * @param excluded those that it shares no member with
   */
  record Standing(int nearest, int[] below, int[] excluded) {}

  private BroadClasses() {}

  static Standing standing(Concept concept) {
    Standing known = STANDINGS.get(concept);
    return known != null ? known : STANDINGS.computeIfAbsent(concept, BroadClasses::workOut);
  }

  /** The broad classes that belong to one, itself among them. */
  static int[] below(int broad) {
    return BELOW[broad];
  }

  static int kind(int broad) {
    return KINDS[broad];
  }

  static Concept nearest(Concept concept) {
    return ALL.get(standing(concept).nearest());
  }

  /**
   * The narrowest broad class that some concepts tell, the first among equals, or {@link #NONE}.
   */
  static int narrowest(List<Concept> concepts) {
    int best = NONE;
    for (Concept concept : concepts) {
      if (concept.tellsKind()) {
        int next = standing(concept).nearest();
        best = best == NONE || ALL.get(next).isA(ALL.get(best)) ? next : best;
      }
    }
    return best;
  }

  private static Standing workOut(Concept concept) {
    return new Standing(
        where(broad -> concept.isA(broad) && broad.kind() == concept.kind())
            .boxed()
            .max(Comparator.comparingInt(index -> ALL.get(index).lineage().size()))
            .orElseThrow(),
        where(broad -> broad.isA(concept)).toArray(),
        where(concept::excludes).toArray());
  }

  private static IntStream where(Predicate<Concept> holds) {
    return IntStream.range(0, COUNT).filter(index -> holds.test(ALL.get(index)));
  }
}
