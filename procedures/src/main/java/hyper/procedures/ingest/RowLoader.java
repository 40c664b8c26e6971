package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.core.text.LexicalPattern;
import hyper.procedures.store.Embeddings;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.StoredLexicon;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Writes one call's rows, of any one kind. */
public final class RowLoader {
  private final LoadTarget target;
  private final Mapping mapping;
  private final List<?> rows;

  public RowLoader(LoadTarget target, List<?> rows) {
    this.target = target;
    this.mapping = target.mapping();
    this.rows = rows;
    target.expect(rows.size());
  }

  public Loaded terms() {
    return eachTerm(InputRow.of(rows, "term"), (term, row) -> LoadSet.list(term, target.id()));
  }

  /** Rows of two terms, and of a number if the type has one. A count of 0 says nothing. */
  public Loaded links(LinkType type) {
    boolean counted = type.relation().isCounted();
    Function<InputRow, Optional<Double>> value =
        row ->
            counted
                ? Optional.of(row.count(Property.COUNT)).filter(count -> count > 0)
                : Optional.of(type.property().map(row::number).orElse(1.0));
    PairRows<Double> pairs =
        new PairRows<>(
            target,
            InputRow.of(rows, type.columns().toArray(String[]::new)),
            type.direction(),
            value,
            counted ? Double::sum : Math::max);
    if (type == LinkType.CATEGORY) {
      pairs.values().keySet().stream()
          .map(PairRows.NodePair::to)
          .distinct()
          .forEach(category -> category.addLabel(mapping.category()));
    }
    return pairs.write(mapping.type(type), any -> true, type::write);
  }

  public Loaded evidence() {
    return new PairRows<>(
            target,
            InputRow.of(rows, "hyponym", "hypernym", "pattern", "count", "examples", "documents"),
            Direction.OUTGOING,
            EvidenceRecord::of,
            EvidenceRecord::add)
        .write(mapping.evidence(), any -> true, (evidence, found) -> found.write(evidence));
  }

  public Loaded taxonomy() {
    return new PairRows<>(
            target,
            InputRow.of(rows, "hyponym", "hypernym"),
            Direction.OUTGOING,
            row -> Optional.of(true),
            (a, b) -> a)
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
    List<InputRow> all = InputRow.of(rows, "term", "vector");
    int first = all.isEmpty() ? 0 : all.get(0).vector("vector").length;
    int dimensions =
        target.load().filter(load -> first > 0).map(load -> load.dimensions(first)).orElse(first);
    Embeddings embeddings = new Embeddings(target.tx());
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
        InputRow.of(rows, "name", "template").stream().map(RowLoader::pattern).toList();
    int created = StoredLexicon.addPatterns(target.loadOr("patterns"), patterns);
    return new Loaded(rows.size(), 0, created, rows.size() - created, 0);
  }

  public Loaded stopWords() {
    List<String> words =
        InputRow.of(rows, "term").stream()
            .map(row -> target.key(row.term("term")))
            .filter(key -> !key.isEmpty())
            .toList();
    int created = StoredLexicon.addStopWords(target.loadOr("stopWords"), words);
    return new Loaded(rows.size(), 0, created, words.size() - created, rows.size() - words.size());
  }

  private static List<String> pattern(InputRow row) {
    String template = row.term("template").strip();
    String name = row.text("name", template);
    try {
      LexicalPattern.parse(name, template);
    } catch (HyperException e) {
      throw row.fault(e);
    }
    return List.of(name, template);
  }

  /** Applies each term's first row. The action says whether it added something. */
  private Loaded eachTerm(List<InputRow> all, BiPredicate<Node, InputRow> action) {
    Set<String> seen = new HashSet<>();
    long created = 0;
    for (InputRow row : all) {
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
