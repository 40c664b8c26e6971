package hyper.loaders.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A term of an {@link Overview}, linked to those directly above and below it. */
final class Term {
  static final Comparator<Term> LARGEST_FIRST =
      Comparator.<Term>comparingInt(term -> -term.size).thenComparing(term -> term.key);

  final String key;
  final List<Edge> edges = new ArrayList<>(1);
  final List<Term> members = new ArrayList<>(0);
  String name = "";

  /** How many terms reach this one by a chain of edges that hold. */
  int size;

  /** The steps up to the nearest root, or -1 if only a cycle lies above. */
  int depth = -1;

  /** A direct edge. It puts its hyponym among the members of its hypernym only if it holds. */
  record Edge(Term hyponym, Term hypernym, double score, String origin) {
    /** A seed stays in the graph however unlikely it is, and would then distort the tree. */
    boolean holds() {
      return score >= 0.5;
    }

    /** Whether the score is Hyper's estimate, where a decision or the backbone is certain. */
    boolean isEstimated() {
      return !origin.equals("curator") && !origin.equals("backbone");
    }
  }

  Term(String key) {
    this.key = key;
  }

  boolean isRoot() {
    return edges.stream().noneMatch(Edge::holds);
  }

  boolean isClass() {
    return !members.isEmpty();
  }

  /** Its direct members, the largest first. */
  List<Term> largestMembers(int limit) {
    return members.stream().sorted(LARGEST_FIRST).limit(limit).toList();
  }
}
