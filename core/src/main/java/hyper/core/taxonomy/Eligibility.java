package hyper.core.taxonomy;

import hyper.core.graph.ArrayGraph;
import java.util.function.IntPredicate;

/**
 * Which terms may have edges.
 *
 * @param subjects the terms that an extraction is about
 * @param otherClasses whether any other term may be a class, and then gets classes of its own
 */
public record Eligibility(IntPredicate subjects, boolean otherClasses) {

  /** The terms that were loaded, and any class that a method interns. */
  public static Eligibility of(ArrayGraph graph) {
    return new Eligibility(term -> graph.handle(term) != ArrayGraph.ABSENT, true);
  }

  public boolean allows(int term) {
    return otherClasses || subjects.test(term);
  }
}
