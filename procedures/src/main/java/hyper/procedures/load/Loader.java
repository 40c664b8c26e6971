package hyper.procedures.load;

import hyper.core.HyperException;
import hyper.core.text.LexicalPattern;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.sources.Embeddings;
import hyper.procedures.sources.LoadSet;
import hyper.procedures.sources.UserLexicon;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;

/** Writes one call's rows, of any one kind. */
public final class Loader {
  private final Target target;
  private final Mapping mapping;
  private final List<?> rows;

  public Loader(Target target, List<?> rows) {
    this.target = target;
    this.mapping = target.mapping();
    this.rows = rows;
    target.expect(rows.size());
  }

  public Loaded terms() {
    return eachTerm(Row.of(rows, "term"), (term, row) -> LoadSet.list(term, target.id()));
  }

  public Loaded categories() {
    Pairs<Boolean> pairs = plainPairs("term", "category");
    pairs.values().keySet().stream()
        .map(Pairs.Pair::to)
        .distinct()
        .forEach(category -> category.addLabel(mapping.category()));
    return pairs.write(mapping.inCategory(), any -> true, (tag, none) -> {});
  }

  public Loaded similarity() {
    return new Pairs<Double>(
            target,
            Row.of(rows, "term", "other", "similarity"),
            Direction.BOTH,
            row -> Optional.of(row.number("similarity")),
            Math::max)
        .write(
            mapping.similar(),
            any -> true,
            (similar, value) -> similar.setProperty(Property.SIMILARITY, value));
  }

  public Loaded linkLabels() {
    return counted(
        Row.of(rows, "label", "target", "count"), Direction.OUTGOING, mapping.linkLabel());
  }

  public Loaded coHyponyms() {
    return counted(Row.of(rows, "term", "other", "count"), Direction.BOTH, mapping.coHyponym());
  }

  public Loaded evidence() {
    return new Pairs<>(
            target,
            Row.of(rows, "hyponym", "hypernym", "pattern", "count", "examples", "documents"),
            Direction.OUTGOING,
            Sightings::of,
            Sightings::add)
        .write(mapping.evidence(), any -> true, (evidence, found) -> found.write(evidence));
  }

  public Loaded taxonomy() {
    return plainPairs("hyponym", "hypernym")
        .write(
            mapping.isA(),
            isA -> Origin.of(mapping, isA) == Origin.SEED,
            (seed, none) -> {
              seed.setProperty(Property.ORIGIN, Origin.SEED.stored());
              mapping.sign(seed);
              seed.setProperty(Property.SCORE, 1.0);
              seed.setProperty(Property.DEPTH, 1L);
            });
  }

  public Loaded vectors() {
    List<Row> all = Row.of(rows, "term", "vector");
    int first = all.isEmpty() ? 0 : all.get(0).vector("vector").length;
    int dimensions =
        target.load().filter(load -> first > 0).map(load -> load.dimensions(first)).orElse(first);
    Embeddings embeddings = new Embeddings(target.tx(), mapping);
    return eachTerm(
        all,
        (term, row) -> {
          float[] vector = row.vector("vector");
          if (vector.length != dimensions) {
            throw row.fault(
                "'vector' has %d numbers, but those before it have %d"
                    .formatted(vector.length, dimensions));
          }
          return target.load().isPresent()
              ? embeddings.stage(term, target.id(), vector)
              : embeddings.overwrite(term, target.committed(), vector);
        });
  }

  public Loaded patterns() {
    List<List<String>> patterns =
        Row.of(rows, "name", "template").stream().map(Loader::pattern).toList();
    int created = UserLexicon.addPatterns(target.loadOr("patterns"), patterns);
    return new Loaded(rows.size(), 0, created, rows.size() - created, 0);
  }

  public Loaded stopWords() {
    List<String> words =
        Row.of(rows, "term").stream()
            .map(row -> target.key(row.term("term")))
            .filter(key -> !key.isEmpty())
            .toList();
    int created = UserLexicon.addStopWords(target.loadOr("stopWords"), words);
    return new Loaded(rows.size(), 0, created, words.size() - created, rows.size() - words.size());
  }

  private static List<String> pattern(Row row) {
    String template = row.term("template").strip();
    String name = row.text("name", template);
    try {
      LexicalPattern.parse(name, template);
    } catch (HyperException e) {
      throw row.fault(String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
    }
    return List.of(name, template);
  }

  private Pairs<Boolean> plainPairs(String from, String to) {
    return new Pairs<>(
        target, Row.of(rows, from, to), Direction.OUTGOING, row -> Optional.of(true), (a, b) -> a);
  }

  private Loaded counted(List<Row> all, Direction direction, RelationshipType type) {
    return new Pairs<Double>(
            target,
            all,
            direction,
            row -> Optional.of(row.count("count")).filter(count -> count > 0),
            Double::sum)
        .write(
            type,
            any -> true,
            (link, count) ->
                link.setProperty(
                    Property.COUNT,
                    count == Math.rint(count) ? (Object) count.longValue() : count));
  }

  /** Applies each term's first row. The action says whether it added something. */
  private Loaded eachTerm(List<Row> all, BiPredicate<Node, Row> action) {
    Set<String> seen = new HashSet<>();
    long created = 0;
    for (Row row : all) {
      String name = row.term("term");
      String key = target.key(name);
      if (!key.isEmpty() && seen.add(key) && action.test(target.term(name), row)) {
        created++;
      }
    }
    return new Loaded(
        all.size(), target.newTerms(), created, seen.size() - created, all.size() - seen.size());
  }
}
