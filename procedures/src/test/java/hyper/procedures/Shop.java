package hyper.procedures;

import static hyper.procedures.Database.column;
import static hyper.procedures.Database.run;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A company's own graph. Glosses: 緑茶 green tea, 紅茶 black tea, 飲料 drink, 果物 fruit, 食品 food, 菓子
 * sweets, 和菓子 Japanese sweets, 楽器 instrument, 弦楽器 string instrument, セール sale, 宇治緑茶 and 静岡緑茶 green
 * teas, アッサム紅茶 a black tea, 羊羹 and 大福 sweets, 三味線 and 琵琶 lutes; 琵琶 also a fruit here.
 */
final class Shop {
  private Shop() {}

  static void open() {
    tag("緑茶", "飲料");
    tag("紅茶", "飲料");
    tag("和菓子", "菓子");
    tag("菓子", "食品");
    tag("果物", "食品");
    tag("弦楽器", "楽器");
    add("T1", "宇治緑茶", "宇治緑茶は、京都で作られる緑茶である。", "緑茶", "セール");
    add("T2", "静岡緑茶", "静岡緑茶は、静岡県の緑茶である。", "緑茶");
    add("T3", "アッサム紅茶", "アッサム紅茶は、インドの紅茶である。", "紅茶");
    add("S1", "羊羹", "羊羹は、小豆を固めた和菓子である。", "和菓子", "セール");
    add("S2", "大福", "大福は、餡を餅で包んだ和菓子である。", "和菓子");
    add("M1", "三味線", "三味線は、日本の弦楽器である。", "弦楽器");
    add("M2", "琵琶", "琵琶は、東アジアの弦楽器である。", "弦楽器");
    add("F1", "琵琶", "琵琶は、初夏に実る果物である。", "果物");
  }

  static void add(String sku, String title, String description, String... tags) {
    run(
        "CREATE (p:Product {sku: $0, title: $1, description: $2}) WITH p UNWIND $3 AS name"
            + " MERGE (t:Tag {name: name}) CREATE (p)-[:TAGGED]->(t)",
        sku,
        title,
        description,
        List.of(tags));
  }

  static void tag(String tag, String parent) {
    run("MERGE (a:Tag {name: $0}) MERGE (b:Tag {name: $1}) CREATE (a)-[:TAGGED]->(b)", tag, parent);
  }

  static Map<String, Object> mapping(Map<String, Object> more) {
    Map<String, Object> mapping =
        new HashMap<>(
            Map.of(
                "lang",
                "ja",
                "termLabel",
                "Product",
                "categoryLabel",
                "Tag",
                "idProperty",
                "sku",
                "nameProperty",
                List.of("title", "name"),
                "textProperty",
                "description",
                "categoryType",
                "TAGGED"));
    mapping.putAll(more);
    return mapping;
  }

  static void configure(Map<String, Object> more) {
    Map<String, Object> profile = mapping(more);
    profile.put("minScore", 0.5);
    run("CALL hyper.configure('shop', $0)", profile);
  }

  static Map<String, Object> mine() {
    return run("CALL hyper.mine({profile: 'shop'})").get(0);
  }

  /** Extracts with the profile and some more keys, written as in Cypher. */
  static Map<String, Object> extract(String... keys) {
    String more = Arrays.stream(keys).map(key -> ", " + key).collect(Collectors.joining());
    return run("CALL hyper.extract({profile: 'shop'" + more + "})").get(0);
  }

  /** Each ISA as "sku or name>sku or name". */
  static List<Object> pairs() {
    return column(
        "MATCH (a)-[:ISA]->(b) RETURN coalesce(a.sku, a.name) + '>' + coalesce(b.sku, b.name)");
  }

  /** Each ISA with all its properties. */
  static List<Object> edges() {
    return column(
        "MATCH (a)-[r:ISA]->(b) RETURN [coalesce(a.sku, a.name), coalesce(b.sku, b.name), properties(r)]");
  }

  /** Every node that is not Hyper's, and every relationship at one that Hyper did not sign. */
  static List<Object> usersData() {
    return column(
        """
        MATCH (n) WHERE none(l IN labels(n) WHERE l STARTS WITH 'Hyper')
        RETURN [elementId(n), labels(n), properties(n)] AS item
        UNION ALL
        MATCH (n:Product|Tag)-[r]-() WHERE r.hyperSpace IS NULL
        RETURN [elementId(r), type(r), properties(r)] AS item""");
  }
}
