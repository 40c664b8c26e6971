package hyper.core.backbone;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One line of the {@link Backbone}. There is one object for each, so identity is equality. */
public final class Concept {
  private final Line line;
  private final List<Concept> parents;
  private final Concept kind;
  private final boolean classOfClasses;
  private final Set<Concept> lineage = new LinkedHashSet<>();
  private final Set<Concept> kinds = new LinkedHashSet<>();

  private final List<Concept> instanceOf = new ArrayList<>(0);
  private int descendants;

  /** For a kind, the kinds that may share members with it, itself among them. */
  private final Set<Concept> overlapping = new HashSet<>();

  /** The concepts that this one or one above it is declared to share no member with. */
  private final Set<Concept> ruledOut;

  /**
   * A name of a concept.
   *
   * @param main whether this concept is the word's main sense
   * @param exact whether the word covers just what the concept does. A near-synonym does not, so it
   *     has the concept's classes but is never merged.
   */
  public record Name(String text, boolean main, boolean exact) {}

  /** What a concept's own line says, apart from its parents. */
  record Line(
      String id,
      Map<String, List<Name>> names,
      boolean exclusive,
      boolean classOfClasses,
      boolean loose) {}

  /**
   * A concept under these parents, of which the first is the one that it is indented under.
   *
   * @param ruledOut concepts that it shares no member with, although their kinds overlap
   */
  Concept(Line line, List<Concept> parents, List<Concept> ruledOut) {
    this.ruledOut =
        Stream.concat(ruledOut.stream(), parents.stream().flatMap(one -> one.ruledOut.stream()))
            .collect(Collectors.toUnmodifiableSet());
    this.line = line;
    this.parents = List.copyOf(parents);
    kind = parents.isEmpty() ? this : parents.get(0).kind;
    classOfClasses = line.classOfClasses() || (!isKind() && parents.get(0).classOfClasses);
    lineage.add(this);
    kinds.add(kind);
    for (Concept parent : parents) {
      lineage.addAll(parent.lineage);
      kinds.addAll(parent.kinds);
    }
  }

  /** Its first English name with any qualifier or, for an everyday word, that word. */
  public String id() {
    return line.id();
  }

  /** Its names in the language with this code, the usual one first. There may be none. */
  public List<Name> names(String language) {
    return line.names().getOrDefault(language, List.of());
  }

  public List<Concept> parents() {
    return parents;
  }

  /** The classes of classes that the concept itself belongs to, and its members do not. */
  public List<Concept> instanceOf() {
    return Collections.unmodifiableList(instanceOf);
  }

  void addInstanceOf(Concept classOfClasses) {
    instanceOf.add(classOfClasses);
  }

  /** The root of the file that it stands in. */
  public Concept kind() {
    return kind;
  }

  public boolean isKind() {
    return parents.isEmpty();
  }

  /** The concept itself, and then all its ancestors. */
  public Set<Concept> lineage() {
    return Collections.unmodifiableSet(lineage);
  }

  /** How many lines of the backbone lie below it. */
  public int descendants() {
    return descendants;
  }

  /** Whether it is the other concept, or lies below it. */
  public boolean isA(Concept other) {
    return lineage.contains(other);
  }

  /** Whether its members are classes or words, whose own members do not belong to it. */
  public boolean isClassOfClasses() {
    return classOfClasses;
  }

  /** Whether its members need not be of its kind, as a product may be a food or a program. */
  public boolean isLoose() {
    return line.loose();
  }

  /** Whether being its member tells what sort of thing a term is. */
  public boolean tellsKind() {
    return !isLoose() && !classOfClasses;
  }

  /** Whether nothing can be a member of both concepts. */
  public boolean excludes(Concept other) {
    return tellsKind()
        && other.tellsKind()
        && (differsInKind(other)
            || hasRivalAbove(other)
            || rulesOut(other)
            || other.rulesOut(this));
  }

  /** Whether one of some concepts excludes one of the others. */
  public static boolean exclude(List<Concept> some, List<Concept> others) {
    for (Concept one : some) {
      for (Concept other : others) {
        if (one.excludes(other)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean rulesOut(Concept other) {
    return !ruledOut.isEmpty() && !Collections.disjoint(other.lineage, ruledOut);
  }

  private boolean differsInKind(Concept other) {
    if (kind == other.kind) {
      return false;
    }
    for (Concept own : kinds) {
      if (!Collections.disjoint(own.overlapping, other.kinds)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the two lie under different siblings that are both marked as exclusive. */
  private boolean hasRivalAbove(Concept other) {
    for (Concept own : lineage) {
      if (own.line.exclusive()) {
        for (Concept theirs : other.lineage) {
          if (theirs != own
              && theirs.line.exclusive()
              && theirs.parents.get(0) == own.parents.get(0)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Counts this concept among the descendants of all above it. */
  void countAsDescendant() {
    lineage.stream().skip(1).forEach(ancestor -> ancestor.descendants++);
  }

  /** Lets two kinds share members. */
  void overlap(Concept other) {
    overlapping.add(other);
    other.overlapping.add(this);
  }

  @Override
  public String toString() {
    return id();
  }
}
