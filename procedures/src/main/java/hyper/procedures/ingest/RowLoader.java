package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.core.text.LexicalPattern;
import hyper.procedures.store.Embeddings;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.StoredLexicon;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import org.neo4j.graphdb.Transaction;

/** Writes one call's rows, of any one kind. */
public final class RowLoader {
  private static final String VECTOR = "vector";

  private final RowTerms terms = new RowTerms();
  private final LoadTarget target;
  private final Mapping mapping;
  private final List<?> rows;

  public RowLoader(LoadTarget target, List<?> rows) {
    this.target = target;
    this.mapping = target.mapping();
    this.rows = rows;
  }

  public Loaded terms() {
    TermRows.read(InputRow.of(rows, TermRows.TERM), target.language(), terms);
    return eachTerm(tx -> (node, term) -> LoadSet.list(node, target.id()));
  }

  public Loaded pairs(PairKind kind) {
    PairRows<?> pairs = new PairRows<>(kind.layout(mapping), rows, target.language(), terms);
    BitSet categories = pairs.categories();
    target.count(rows.size());
    TermWriter writer = new TermWriter(target, terms);
    writer.write(
        tx ->
            (node, term) -> {
              if (categories.get(term)) {
                node.addLabel(mapping.category());
              }
              return false;
            });
    IntToLongFunction from = pair -> writer.node(pairs.from(pair));
    IntToLongFunction to = pair -> writer.node(pairs.to(pair));
    long created =
        target
            .writers()
            .link(
                pairs.size(),
                from,
                to,
                (pair, start, end) -> pairs.write(pair, target.id(), start, end));
    return new Loaded(
        rows.size(), writer.newTerms(), created, pairs.size() - created, pairs.skipped());
  }

  public Loaded vectors() {
    Collection<InputRow> first =
        TermRows.read(InputRow.of(rows, TermRows.TERM, VECTOR), target.language(), terms).values();
    List<float[]> vectors = first.stream().map(row -> row.vector(VECTOR)).toList();
    int dimensions = vectors.isEmpty() ? 0 : target.dimensions(vectors.get(0).length);
    int next = 0;
    for (InputRow row : first) {
      int length = vectors.get(next++).length;
      if (length != dimensions) {
        throw row.fault(
            "'vector' has %d numbers, but those before it have %d".formatted(length, dimensions));
      }
    }
    return eachTerm(
        tx -> {
          Embeddings embeddings = new Embeddings(tx);
          LoadSet committed = LoadSet.committed(tx, target.lang());
          return (node, term) ->
              target.isDirect()
                  ? embeddings.overwrite(node, committed, vectors.get(term))
                  : embeddings.stage(node, target.id(), vectors.get(term));
        });
  }

  public Loaded patterns() {
    List<List<String>> patterns =
        InputRow.of(rows, "name", "template").stream().map(RowLoader::pattern).toList();
    target.count(rows.size());
    int created = StoredLexicon.addPatterns(target.loadOr("patterns"), patterns);
    return new Loaded(rows.size(), 0, created, rows.size() - created, 0);
  }

  public Loaded stopWords() {
    List<String> words =
        InputRow.of(rows, "term").stream()
            .map(row -> target.language().key(row.term("term")))
            .filter(key -> !key.isEmpty())
            .toList();
    target.count(rows.size());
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

  private Loaded eachTerm(Function<Transaction, TermWriter.Action> actions) {
    target.count(rows.size());
    TermWriter writer = new TermWriter(target, terms);
    long created = writer.write(actions);
    return new Loaded(
        rows.size(),
        writer.newTerms(),
        created,
        terms.size() - created,
        rows.size() - terms.size());
  }
}
