package hyper.core.catalogue.placing;

import hyper.core.WordList;
import hyper.core.backbone.Concept;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The departments that shops commonly have. A nappy is no kind of baby, so only this list, and not
 * the backbone, can tell that it is sold under Baby.
 */
final class Departments {
  static final Departments SHIPPED = new Departments();

  private final List<Department> all = new ArrayList<>();
  private final Map<String, List<Department>> byMember = new HashMap<>();

  /**
   * One line of departments.txt.
   *
   * @param names by the language's code
   * @param members the ids of backbone concepts
   */
  record Department(
      String id,
      Map<String, List<String>> names,
      List<String> members,
      @Nullable Department parent) {}

  private Departments() {
    List<Department> above = new ArrayList<>();
    for (String line : WordList.indentedLines(Departments.class, "departments.txt")) {
      int depth = (line.length() - line.stripLeading().length()) / 2;
      int colon = line.indexOf(':');
      List<List<String>> names =
          Arrays.stream(line.substring(0, colon).split("\\|")).map(Departments::items).toList();
      Department department =
          new Department(
              names.get(0).get(0),
              Map.of("en", names.get(0), "ja", names.get(1), "zh", names.get(2)),
              items(line.substring(colon + 1)),
              depth == 0 ? null : above.get(depth - 1));
      above.subList(depth, above.size()).clear();
      above.add(department);
      all.add(department);
      for (String member : department.members()) {
        byMember.computeIfAbsent(member, any -> new ArrayList<>()).add(department);
      }
    }
  }

  List<Department> all() {
    return all;
  }

  /** The departments that list the concept or else, level by level, its nearest wider classes. */
  List<Department> of(Concept concept) {
    List<Concept> level = List.of(concept);
    while (!level.isEmpty()) {
      List<Department> found =
          level.stream()
              .flatMap(member -> byMember.getOrDefault(member.id(), List.of()).stream())
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
      level = level.stream().flatMap(member -> member.parents().stream()).distinct().toList();
    }
    return List.of();
  }

  private static List<String> items(String list) {
    return Arrays.stream(list.split(",")).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }
}
