package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.core.text.Language;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.ingest.InputRow;
import hyper.procedures.ingest.Loaded;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Store;
import hyper.procedures.store.Values;
import hyper.procedures.taxonomy.IncrementalUpdate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** All decisions as the rows of one table, which can be saved and loaded again. */
public final class DecisionTable {

  /** The kind of a row about a product's type or category. */
  private static final String OF_PRODUCT = "product";

  /**
   * One decision. A rule's hyponym is a star and its ending.
   *
   * @param kind "product" if the hyponym is one
   */
  public record DecisionRow(
      String hyponym,
      String hypernym,
      String label,
      String by,
      String at,
      String lang,
      @Nullable String hyponymId,
      @Nullable String hypernymId,
      @Nullable String kind) {}

  private record Line(InputRow row, Decision decision) {}

  /** What a row decides. Of two rows about the same, the later counts. */
  private record Subject(String hyponym, String hypernym, boolean ofNames, boolean ofType) {}

  private DecisionTable() {}

  /** A language's decisions, in the order of their terms. */
  public static Stream<DecisionRow> read(TermIndex index) {
    Store store = index.store();
    List<DecisionRow> rows = new ArrayList<>();
    for (RelationshipType type :
        Stream.concat(
                Stream.of(store.mapping().taxonomyTypes()), Stream.of(store.mapping().typeRule()))
            .toList()) {
      store.scan(
          store.tx().findRelationships(type), stored -> row(index, stored).ifPresent(rows::add));
    }
    rows.addAll(ofListings(index));
    return rows.stream()
        .sorted(
            Comparator.comparing(DecisionRow::hypernym)
                .thenComparing(DecisionRow::hyponym)
                .thenComparing(DecisionRow::label));
  }

  private static List<DecisionRow> ofListings(TermIndex index) {
    List<StoredListing> listings =
        new Listings(index)
            .where(
                listing -> listing.links().stream().anyMatch(link -> !link.standing().isResult()));
    if (listings.isEmpty()) {
      return List.of();
    }
    StoredTree tree = StoredTree.of(index);
    List<DecisionRow> rows = new ArrayList<>();
    for (StoredListing listing : listings) {
      for (StoredListing.Link link : listing.links()) {
        boolean accepts = link.standing() == StoredListing.Standing.ACCEPTED;
        Optional<Relationship> decision =
            Optional.of(link.id())
                .filter(any -> accepts || link.standing() == StoredListing.Standing.REJECTED)
                .flatMap(id -> Ids.relationship(index.store().tx(), id));
        decision.ifPresent(
            stored -> {
              EdgeEnd to =
                  link.type() == EdgeType.IS_A
                      ? index.end(stored.getEndNode())
                      : tree.end(stored.getEndNode());
              rows.add(
                  new DecisionRow(
                      // Neo4j's own id would mean another product in another database.
                      listing.end().id().isEmpty() ? listing.end().name() : listing.callName(),
                      link.type() == EdgeType.IS_A ? to.name() : tree.callName(to),
                      (accepts ? Decision.Type.ACCEPT : Decision.Type.REJECT).label(),
                      Values.text(stored, Property.BY),
                      Decision.print(stored),
                      index.lang(),
                      listing.end().idOrNull(),
                      to.idOrNull(),
                      OF_PRODUCT));
            });
      }
    }
    return rows;
  }

  /** The decision that a relationship stands for, if it is one of this language. */
  public static Optional<DecisionRow> row(TermIndex index, Relationship stored) {
    Mapping mapping = index.store().mapping();
    Origin origin = Origin.of(mapping, stored);
    if (origin.isResult()
        || stored.isType(mapping.senseOf())
        || (stored.isType(mapping.isA()) && origin != Origin.CURATOR)) {
      return Optional.empty();
    }
    Term from = index.of(stored.getStartNode()).orElse(null);
    Term to = index.of(stored.getEndNode()).orElse(null);
    if (from == null || to == null) {
      return Optional.empty();
    }
    boolean isRule = mapping.isRule(stored);
    return Optional.of(
        new DecisionRow(
            isRule ? Question.ANY + Values.text(stored, Property.ENDING) : from.callName(),
            to.callName(),
            Decision.Type.of(mapping, stored).label(),
            Values.text(stored, Property.BY),
            Decision.print(stored),
            index.lang(),
            isRule ? null : from.id(),
            to.id(),
            null));
  }

  /**
   * Applies rows in a transaction that holds Hyper's lock. Rejections come first, so that a table
   * can turn an edge round, and merges last, so that decisions stay with the names that they give.
   *
   * @param lang the language of rows that name none
   * @param user who decided, for rows that do not say
   */
  public static Loaded load(Store store, List<?> rows, String lang, String user) {
    Map<String, Map<Subject, Line>> byLanguage = new TreeMap<>();
    long skipped = 0;
    for (InputRow row :
        InputRow.of(rows, "hyponym", "hypernym", "label", "by", "at", "lang", "kind")) {
      String hyponym = row.term("hyponym");
      String hypernym = row.term("hypernym");
      Optional<Decision.Type> type = type(row);
      Language language = Languages.of(row.text("lang", lang));
      if (!store.mapping().languages().contains(language.code())) {
        throw row.fault("'lang' must be that of the profile");
      }
      // An id keeps its case, and a product may have the same id as its category.
      boolean byId = hyponym.strip().startsWith(StoredListing.BY_ID);
      String below = byId ? hyponym.strip() : language.key(hyponym);
      String above = language.key(hypernym);
      if (type.isEmpty() || below.isEmpty() || above.isEmpty() || (below.equals(above) && !byId)) {
        skipped++;
        continue;
      }
      Decision decision =
          new Decision(hyponym, hypernym, type.get(), row.text("by", user), row.time("at"));
      byLanguage
          .computeIfAbsent(language.code(), absent -> new LinkedHashMap<>())
          .merge(
              new Subject(below, above, type.get().isOfNames(), type.get() == Decision.Type.TYPE),
              new Line(row, decision),
              (first, next) -> next.decision.isBefore(first.decision.at()) ? first : next);
    }
    List<Loaded> parts = new ArrayList<>();
    byLanguage.forEach((code, lines) -> parts.add(load(TermIndex.of(store, code), lines.values())));
    return new Loaded(
        rows.size(),
        parts.stream().mapToLong(Loaded::terms).sum(),
        parts.stream().mapToLong(Loaded::created).sum(),
        parts.stream().mapToLong(Loaded::updated).sum(),
        skipped + parts.stream().mapToLong(Loaded::skipped).sum());
  }

  private static Loaded load(TermIndex index, Collection<Line> lines) {
    List<Line> ordered =
        lines.stream().sorted(Comparator.comparing(line -> line.decision.type())).toList();
    IncrementalUpdate update = new IncrementalUpdate(index);
    Loaded loaded =
        update.runAndUpdateFirstBatch(
            (inTransaction, affected) -> {
              DecisionStore decisions = new DecisionStore(inTransaction, affected);
              List<Effect> effects = new ArrayList<>();
              ordered.forEach(line -> apply(decisions, line).ifPresent(effects::add));
              long created = effects.stream().filter(Effect::isNew).count();
              return new Loaded(
                  lines.size(),
                  decisions.newTerms(),
                  created,
                  effects.size() - created,
                  lines.size() - effects.size());
            });
    update.updateRestAndDescendants();
    return loaded;
  }

  private static Optional<Effect> apply(DecisionStore decisions, Line line) {
    try {
      Optional<Effect> effect =
          (line.row.text("kind", "").equals(OF_PRODUCT)
                  ? ofTodaysProduct(decisions, line.decision)
                  : Optional.of(line.decision))
              .map(decisions::record);
      effect.ifPresent(first -> first.remaining().forEach(batch -> batch.accept(decisions)));
      return effect;
    } catch (HyperException e) {
      throw line.row.fault(e);
    }
  }

  /** An exported decision on a product, unless the shop no longer has that or its category. */
  private static Optional<Decision> ofTodaysProduct(DecisionStore decisions, Decision saved) {
    if (!decisions.hasListings()) {
      throw new HyperException(
          "This is about a product, and the graph has none: load the products and the tree first.");
    }
    String hypernym = saved.hypernym();
    return decisions
        .listing(saved.hyponym())
        .filter(
            any ->
                !StoredTree.meansCategory(hypernym) || decisions.tree().find(hypernym).isPresent())
        .map(
            listing ->
                new Decision(listing.callName(), hypernym, saved.type(), saved.by(), saved.at()));
  }

  /** What a row's label says. To a question about a merge, yes merges and no parts. */
  static Optional<Decision.Type> type(InputRow row) {
    boolean ofNames = row.text("kind", "").equalsIgnoreCase(Decision.Type.MERGE.label());
    Decision.Type yes = ofNames ? Decision.Type.MERGE : Decision.Type.ACCEPT;
    Decision.Type no = ofNames ? Decision.Type.PART : Decision.Type.REJECT;
    return Stream.of(Decision.Type.TYPE, Decision.Type.MERGE, Decision.Type.PART)
        .filter(type -> row.text("label", "").equalsIgnoreCase(type.label()))
        .findFirst()
        .or(() -> row.label("label").map(answer -> answer ? yes : no));
  }
}
