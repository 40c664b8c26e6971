package hyper.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Made-up Japanese terms, each in one of forty classes under five nouns. Editions differ in the
 * class and vector of every third term. Glosses: 料理 dish, 動物 animal, 道具 tool, 会社 firm, 植物 plant, 山
 * mountain, 海 sea, 冬 winter, 家庭 home, 高級 luxury, 小型 small, 伝統 traditional, 古代 ancient, 話題 topic.
 */
record Sample(int size, int edition) {
  static final List<String> NOUNS = List.of("料理", "動物", "道具", "会社", "植物");

  /** The tag that every term has. */
  static final String TOPIC = "話題";

  private static final List<String> STARTS = List.of("山", "海", "冬", "家庭", "高級", "小型", "伝統", "古代");
  private static final String KANA = "カキクケコサシスセソタチツテトナニヌネノ";
  private static final int DIMENSIONS = 24;
  private static final int BATCH = 2000;

  static String term(int i) {
    StringBuilder name = new StringBuilder("ラ");
    for (int rest = i; rest > 0 || name.length() < 4; rest /= KANA.length()) {
      name.append(KANA.charAt(rest % KANA.length()));
    }
    return name.toString();
  }

  String hypernym(int i) {
    Random random = random(i);
    return STARTS.get(random.nextInt(STARTS.size())) + NOUNS.get(random.nextInt(NOUNS.size()));
  }

  /** "X is a Y that is known everywhere." */
  String text(int i) {
    return term(i) + "は、各地で知られる" + hypernym(i) + "である。";
  }

  /** Near the centre of its class. */
  List<Double> vector(int i) {
    Random centre = new Random(hypernym(i).hashCode());
    return random(i)
        .doubles(DIMENSIONS)
        .map(noise -> noise / 2 + centre.nextGaussian())
        .boxed()
        .toList();
  }

  <T> List<T> each(IntFunction<T> row) {
    return IntStream.range(0, size).mapToObj(row).toList();
  }

  /** Loads it as one source, with a seed for every tenth term. */
  void load(Database database, String source) {
    long load = database.value("CALL hyper.source.begin($0, {lang: 'ja'})", source).asLong();
    List<Object> vectors = new ArrayList<>(each(i -> List.of(term(i), vector(i))));
    IntStream.range(0, Math.min(size, 400))
        .forEach(i -> vectors.add(List.of(hypernym(i), vector(i))));
    send(database, load, "vectors", vectors);
    send(database, load, "evidence", each(i -> List.of(term(i), hypernym(i), "definition")));
    send(database, load, "categories", each(i -> List.of(term(i), TOPIC)));
    send(
        database, load, "taxonomy", each(i -> List.of(term(i), hypernym(i))).subList(0, size / 10));
    database.run("CALL hyper.source.commit($0)", load);
  }

  /** Creates it as a shop's own products and tags, under the profile {@code shop}. */
  void createShop(Database database) {
    database.run(
        "UNWIND $0 AS name CREATE (:Tag {name: name})",
        each(this::hypernym).stream().distinct().toList());
    database.run(
        """
        MATCH (t:Tag) UNWIND [row IN $0 WHERE row[2] = t.name] AS row
        CREATE (:Product {sku: row[0], title: row[0], description: row[1]})-[:TAGGED]->(t)""",
        each(i -> List.of(term(i), text(i), hypernym(i))));
    configureShop(database);
  }

  static void configureShop(Database database) {
    database.run(
        """
        CALL hyper.configure('shop', {lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag',
          idProperty: 'sku', nameProperty: ['title', 'name'], textProperty: 'description',
          categoryType: 'TAGGED'})""");
  }

  private Random random(int i) {
    return new Random(new Random(i * 31L + (i % 3 == 0 ? edition : 0)).nextLong());
  }

  private static void send(Database database, long load, String kind, List<?> rows) {
    for (int start = 0; start < rows.size(); start += BATCH) {
      List<?> part = rows.subList(start, Math.min(rows.size(), start + BATCH));
      database.run("CALL hyper.load." + kind + "($0, {load: $1})", part, load);
    }
  }
}
