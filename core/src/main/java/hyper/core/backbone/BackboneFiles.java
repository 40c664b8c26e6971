package hyper.core.backbone;

import hyper.core.WordList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the backbone's files. A fault in them is a fault of the build, and throws. */
final class BackboneFiles {
  /** The languages of a line's first fields. */
  private static final List<String> LANGUAGES = List.of("en", "ja", "zh");

  private static final String RULED_OUT = "not: ";
  private static final String SECOND_PARENT = "also: ";
  private static final Pattern MARKS = Pattern.compile("((?:  )*)(! )?(\\^ )?(\\? )?(?=[^ !^?])");
  private static final Pattern QUALIFIER = Pattern.compile("\\([^()]*\\)$");
  private static final Pattern FIELDS = Pattern.compile(" \\| ");

  private final Map<String, Entry> entries = new LinkedHashMap<>();
  private final Map<String, Concept> concepts = new LinkedHashMap<>();
  private final Set<String> begun = new HashSet<>();

  private record Entry(Concept.Line line, List<String> parents, List<String> ruledOut) {}

  /** The concepts by id, each after its parents. */
  Map<String, Concept> read() {
    Map<String, String> kindOfFile = new HashMap<>();
    List<List<String>> overlaps =
        WordList.lines(Backbone.class, "kinds.txt").stream()
            .map(line -> List.of(line.split("[: ]+")))
            .toList();
    overlaps.forEach(files -> kindOfFile.put(files.get(0), readKind(files.get(0))));
    entries.keySet().forEach(this::concept);
    for (List<String> files : overlaps) {
      List<Concept> kinds =
          files.stream()
              .map(file -> concept(Objects.requireNonNull(kindOfFile.get(file), file)))
              .toList();
      kinds.forEach(kinds.get(0)::overlap);
    }
    for (String line : WordList.lines(Backbone.class, "instances.txt")) {
      List<Concept> named = Stream.of(line.split("[:,] ")).map(this::concept).toList();
      named.subList(1, named.size()).forEach(member -> member.addInstanceOf(named.get(0)));
    }
    return concepts;
  }

  /** Reads one kind's file, and returns the kind's id. */
  private String readKind(String file) {
    List<String> path = new ArrayList<>();
    for (String text : WordList.indentedLines(Backbone.class, file + ".txt")) {
      Matcher marks = MARKS.matcher(text);
      check(marks.lookingAt(), "Bad indentation or marks", text);
      int depth = marks.group(1).length() / 2;
      check(depth <= path.size() && (depth > 0 || path.isEmpty()), "No parent", text);
      path.subList(depth, path.size()).clear();

      List<String> fields = List.of(FIELDS.split(text.substring(marks.end()), -1));
      check(fields.size() >= LANGUAGES.size(), "Too few fields", text);
      List<String> parents = new ArrayList<>(path.subList(Math.max(0, depth - 1), depth));
      List<String> ruledOut = new ArrayList<>();
      for (String field : fields.subList(LANGUAGES.size(), fields.size())) {
        if (field.startsWith(RULED_OUT)) {
          ruledOut.add(field.substring(RULED_OUT.length()));
        } else {
          check(field.startsWith(SECOND_PARENT), "Unknown field", text);
          parents.add(field.substring(SECOND_PARENT.length()));
        }
      }
      Concept.Line line = line(fields, marks);
      check(
          entries.put(line.id(), new Entry(line, parents, ruledOut)) == null,
          "Id used twice",
          text);
      path.add(line.id());
    }
    return path.get(0);
  }

  private static Concept.Line line(List<String> fields, Matcher marks) {
    Map<String, List<Concept.Name>> names = new HashMap<>();
    for (int i = 0; i < LANGUAGES.size(); i++) {
      names.put(LANGUAGES.get(i), names(fields.get(i)));
    }
    return new Concept.Line(
        fields.get(0).split(",", 2)[0].replace("~", ""),
        Map.copyOf(names),
        marks.group(2) != null,
        marks.group(3) != null,
        marks.group(4) != null);
  }

  private static List<Concept.Name> names(String field) {
    List<Concept.Name> names = new ArrayList<>();
    for (String written : field.split(",", -1)) {
      String name = QUALIFIER.matcher(written).replaceFirst("").strip();
      if (!name.equals("-")) {
        String text = name.replace("~", "").replace("≈", "");
        names.add(new Concept.Name(text, !name.startsWith("~"), !name.startsWith("≈")));
      }
    }
    return List.copyOf(names);
  }

  private Concept concept(String id) {
    Concept concept = concepts.get(id);
    if (concept == null) {
      Entry entry = Objects.requireNonNull(entries.get(id), () -> "No backbone concept " + id);
      check(begun.add(id), "Cycle", id);
      concept =
          new Concept(
              entry.line(),
              entry.parents().stream().map(this::concept).toList(),
              entry.ruledOut().stream().map(this::concept).toList());
      concept.countAsDescendant();
      concepts.put(id, concept);
    }
    return concept;
  }

  private static void check(boolean holds, String fault, String line) {
    if (!holds) {
      throw new IllegalStateException(fault + " in the backbone: " + line.strip());
    }
  }
}
