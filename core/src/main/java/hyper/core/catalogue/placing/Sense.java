package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.BitMixer;
import hyper.core.backbone.Concept;
import hyper.core.catalogue.placing.Departments.Department;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What Hyper knows of a name: a concept of the backbone, a department, or both.
 *
 * @param meaning a number that stands for the concept or, if there is none, the department
 * @param department the number of the department that the name stands for, or else the meaning
 * @param names the concept's names
 * @param groups the concept itself, and every class and department that it belongs to, the closest
 *     first
 */
record Sense(long meaning, long department, List<String> names, List<Group> groups) {
  /** A class with so many concepts below it is half as close. */
  private static final double LARGE = 150;

  /** A class with more concepts below it is broad. */
  private static final double BROAD = 300;

  /** The share of closeness that is left after a step to a wider class. */
  private static final double CLASS_STEP = 0.65;

  /** The closeness of a concept's own department. */
  private static final double DEPARTMENT = 0.25;

  /** The share that is left after a step to a wider department. */
  private static final double DEPARTMENT_STEP = 0.5;

  /** Two names are alike if both are at least so close to one group. */
  private static final double ALIKE = 0.14;

  private static final Set<String> KINDS_OF_GOODS =
      Set.of("artefact", "food", "substance", "living thing", "work");

  /**
   * A class or department.
   *
   * @param closeness how much it says about its member, up to 1. It falls with each step up.
   * @param broad whether it has too many members to say what a title is about
   */
  record Group(long meaning, double closeness, boolean broad) {
    boolean isDepartment() {
      return (meaning & 1) == 1;
    }
  }

  static Sense of(@Nullable Concept concept, @Nullable Department department, String language) {
    Map<Long, Group> groups = new LinkedHashMap<>();
    if (concept != null) {
      addClasses(concept, 1, groups);
      Departments.SHIPPED.of(concept).forEach(own -> addDepartments(own, groups));
    }
    addDepartments(department, groups);
    long meaning = groups.keySet().iterator().next();
    return new Sense(
        meaning,
        department == null ? meaning : meaningOf(department),
        concept == null
            ? List.of()
            : concept.names(language).stream().map(Concept.Name::text).toList(),
        groups.values().stream()
            .sorted(Comparator.comparingDouble(group -> -group.closeness()))
            .toList());
  }

  static boolean isGoods(Concept concept) {
    return KINDS_OF_GOODS.contains(concept.kind().id());
  }

  /** Whether the name stands for a department. */
  boolean isDepartment() {
    return (department & 1) == 1;
  }

  /** Whether two names with these groups share a close class or a department. */
  static boolean areAlike(List<Group> some, List<Group> others) {
    return some.stream()
        .filter(group -> group.closeness() >= ALIKE)
        .anyMatch(
            group ->
                others.stream()
                    .anyMatch(
                        other -> other.meaning() == group.meaning() && other.closeness() >= ALIKE));
  }

  private static void addClasses(Concept concept, double closeness, Map<Long, Group> groups) {
    long meaning = meaningOf(concept);
    double narrowness = 1 / (1 + concept.descendants() / LARGE);
    add(new Group(meaning, closeness * narrowness, concept.descendants() > BROAD), groups);
    concept.parents().forEach(parent -> addClasses(parent, closeness * CLASS_STEP, groups));
  }

  private static void addDepartments(@Nullable Department first, Map<Long, Group> groups) {
    double closeness = DEPARTMENT;
    for (Department next = first; next != null; next = next.parent()) {
      add(new Group(meaningOf(next), closeness, false), groups);
      closeness *= DEPARTMENT_STEP;
    }
  }

  private static void add(Group group, Map<Long, Group> groups) {
    groups.merge(
        group.meaning(), group, (old, now) -> now.closeness() > old.closeness() ? now : old);
  }

  static long meaningOf(Concept concept) {
    return BitMixer.mix64(concept.id().hashCode()) & ~1L;
  }

  /** Departments have odd numbers, and concepts even ones. */
  private static long meaningOf(Department department) {
    return BitMixer.mix64(~(long) department.id().hashCode()) | 1;
  }
}
