package hyper.procedures.ingest;

import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.store.Load;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.PropertySetter;
import hyper.procedures.store.Schema;
import hyper.procedures.store.TermNodes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/**
 * The whole graph that an empty database would hold after the calls of one load, for a bulk
 * importer. That wants all nodes before any relationship, so rows of pairs are given twice: first
 * to {@link #add}, and in the end to {@link #relationships}.
 */
public final class FirstLoad {
  private static final String TERMS = "terms";
  private static final Mapping MAPPING = Mapping.DEFAULT;

  private final Load load;
  private final Language language;
  private final List<Copy> copies = new ArrayList<>();
  private final RowTerms terms = new RowTerms();
  private final BitSet listed = new BitSet();
  private final BitSet categories = new BitSet();
  private long rows;
  private long relationships;

  /** Takes one node or relationship: first what it is, then its properties. */
  public interface Entity extends PropertySetter {
    void node(long id, List<String> labels);

    void relationship(long start, long end, String type);
  }

  /** Some nodes or relationships, each of which is written by its number. */
  public record Entities(int count, ObjIntConsumer<Entity> writer) {}

  /** One of Hyper's own nodes that is there already. */
  private record Copy(List<String> labels, Map<String, Object> properties, boolean isLoad) {}

  private FirstLoad(Transaction tx, Load load) {
    this.load = load;
    language = Languages.of(load.source().lang());
    rows = load.rows();
    for (Node node : tx.getAllNodes()) {
      List<String> labels = new ArrayList<>();
      node.getLabels().forEach(label -> labels.add(label.name()));
      copies.add(new Copy(labels, node.getAllProperties(), node.equals(load.node())));
    }
  }

  /** Begins with an open load, unless the database holds more than Hyper's own setup. */
  public static Optional<FirstLoad> of(Transaction tx, long id) {
    Load load = Load.open(tx, id);
    return load.source().space().equals(MAPPING.space()) && Schema.isAllThereIs(tx)
        ? Optional.of(new FirstLoad(tx, load))
        : Optional.empty();
  }

  /**
   * Takes the rows of a call of {@code hyper.load.PROCEDURE}, which loads terms or pairs.
   *
   * @return whether they are pairs, which {@link #relationships} will need again
   */
  public boolean add(String procedure, List<?> batch) {
    rows += batch.size();
    if (procedure.equals(TERMS)) {
      TermRows.read(InputRow.of(batch, TermRows.TERM), language, terms)
          .keySet()
          .forEach(listed::set);
      return false;
    }
    PairRows<?> pairs = pairs(procedure, batch);
    categories.or(pairs.categories());
    relationships += pairs.size();
    return true;
  }

  /** All the nodes. Their numbers are their ids. */
  public Entities nodes() {
    return new Entities(
        copies.size() + terms.size(),
        (entity, id) -> {
          if (id < copies.size()) {
            copy(id, entity);
          } else {
            term(id - copies.size(), entity);
          }
        });
  }

  public long relationshipCount() {
    return relationships;
  }

  /** The relationships of pairs that were added before. Several threads may ask at once. */
  public Entities relationships(String procedure, List<?> batch) {
    PairRows<?> pairs = pairs(procedure, batch);
    return new Entities(
        pairs.size(),
        (entity, pair) -> {
          entity.relationship(id(pairs.from(pair)), id(pairs.to(pair)), pairs.type().name());
          pairs.describe(pair, load.id(), entity);
        });
  }

  private PairRows<?> pairs(String procedure, List<?> batch) {
    return new PairRows<>(PairKind.of(procedure).layout(MAPPING), batch, language, terms);
  }

  private long id(int term) {
    return (long) copies.size() + term;
  }

  private void copy(int id, Entity entity) {
    Copy copy = copies.get(id);
    Map<String, Object> properties = new HashMap<>(copy.properties());
    if (copy.isLoad()) {
      properties.put(Load.ROWS, rows);
    }
    entity.node(id, copy.labels());
    properties.forEach(entity::set);
  }

  private void term(int term, Entity entity) {
    List<Label> labels =
        categories.get(term)
            ? List.of(MAPPING.term(), MAPPING.category())
            : List.of(MAPPING.term());
    entity.node(id(term), labels.stream().map(Label::name).toList());
    TermNodes.describe(
        entity, MAPPING, language.code(), terms.name(term), terms.key(term), load.id());
    if (listed.get(term)) {
      entity.set(Property.LISTED_BY, new long[] {load.id()});
    }
  }
}
