package hyper.procedures;

import static hyper.procedures.Database.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A small Japanese graph with rows of every kind. Its seeds and decisions make no cycle. */
final class RandomGraph {
  /** Nouns and their compounds: 山 mountain, 海 sea, 料理 dish, 動物 animal, 道具 tool, 会社 firm. */
  static final List<String> TERMS =
      Stream.of("", "山", "海", "冬", "家庭", "高級", "小型", "伝統")
          .flatMap(start -> Stream.of("料理", "動物", "道具", "会社", "植物").map(end -> start + end))
          .toList();

  private final Random random;
  private final Map<String, List<List<Object>>> rows = new LinkedHashMap<>();

  RandomGraph(long seed) {
    random = new Random(seed);
    pairs("evidence", 120, r -> List.of(r.nextBoolean() ? "definition" : "などの", 1 + r.nextInt(9)));
    pairs("categories", 60, r -> List.of());
    pairs("similarity", 60, r -> List.of(r.nextDouble()));
    pairs("linkLabels", 20, r -> List.of(1 + r.nextInt(9)));
    pairs("coHyponyms", 30, r -> List.of(1 + r.nextInt(9)));
    upwards("taxonomy", 40, r -> List.of());
    upwards("decisions", 24, r -> List.of(r.nextBoolean(), "curator", "2025-01-02"));
    rows.put("terms", TERMS.stream().limit(20).map(List::<Object>of).toList());
    rows.put(
        "vectors",
        TERMS.stream()
            .map(term -> List.<Object>of(term, random.doubles(6, -1, 1).boxed().toList()))
            .toList());
  }

  /** Loads every kind of row as one source. */
  void load(String source) {
    run("CALL hyper.source.commit($0)", stage(source, true));
  }

  /** Opens a load and gives it the rows, in a new order each time. */
  Object stage(String source, boolean withDecisions) {
    Object load = Database.value("CALL hyper.source.begin($0, {lang: 'ja'})", source);
    rows.forEach(
        (kind, given) -> {
          List<List<Object>> shuffled = new ArrayList<>(given);
          if (!kind.equals("decisions")) {
            Collections.shuffle(shuffled, random);
          }
          if (withDecisions || !kind.equals("decisions")) {
            run("CALL hyper.load." + kind + "($0, {load: $1})", shuffled, load);
          }
        });
    return load;
  }

  private void pairs(String kind, int count, Function<Random, List<?>> rest) {
    rows.put(kind, IntStream.range(0, count).mapToObj(i -> row(pick(), pick(), rest)).toList());
  }

  private void upwards(String kind, int count, Function<Random, List<?>> rest) {
    rows.put(
        kind,
        IntStream.range(0, count)
            .mapToObj(i -> IntStream.of(pick(), pick()).sorted().toArray())
            .map(ends -> row(ends[1], ends[0], rest))
            .toList());
  }

  private List<Object> row(int from, int to, Function<Random, List<?>> rest) {
    return Stream.<Object>concat(
            Stream.of(TERMS.get(from), TERMS.get(to)), rest.apply(random).stream())
        .toList();
  }

  private int pick() {
    return random.nextInt(TERMS.size());
  }
}
