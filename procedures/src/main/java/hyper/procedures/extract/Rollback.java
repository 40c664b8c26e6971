package hyper.procedures.extract;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Cycles;
import hyper.core.taxonomy.Pair;
import hyper.core.work.Workers;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import hyper.procedures.read.GraphReader;
import hyper.procedures.read.Merges;
import hyper.procedures.read.Overlay;
import hyper.procedures.read.Snapshot;
import hyper.procedures.runs.Change;
import hyper.procedures.runs.End;
import hyper.procedures.runs.Journal;
import hyper.procedures.runs.Run;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;

/** Takes back one run's changes. Decisions, and whatever else is not a result, stay as they are. */
public final class Rollback {
  /** No count of others' writes is this, so the writer checks each pair before it restores it. */
  private static final long UNKNOWN_WRITES = -1;

  private final Store store;
  private final Mapping mapping;
  private final Run run;
  private final String lang;
  private final Workers workers;
  private final Map<End, Optional<End>> located = new HashMap<>();

  /**
   * What a rollback did to edges.
   *
   * @param skipped changes that it left: a node is gone, or a decision or an edit has come since
   */
  public record Summary(
      long run, String lang, long created, long updated, long deleted, long skipped) {}

  /** A rollback in a store with the run's mapping. */
  public Rollback(Store store, Run run, Workers workers) {
    this.store = store;
    this.mapping = store.mapping();
    this.run = run;
    this.lang = run.lang();
    this.workers = workers;
  }

  public Summary write() {
    checkIsLatest();
    List<Change> journal = run.changes(store.tx()).toList();
    List<Change> undone = journal.stream().flatMap(change -> inverse(change).stream()).toList();
    EdgeWriter writer = new EdgeWriter(store, lang, UNKNOWN_WRITES, OptionalLong.empty());
    Written altered =
        writer.apply(
            new Plan(undone.stream().filter(change -> change.before() != null).toList(), 0));
    // That may have deleted the nodes of classes, so the ends of what is to return are found anew.
    located.clear();
    List<Change> lost =
        journal.stream()
            .filter(change -> change.after() == null)
            .flatMap(change -> inverse(change).stream())
            .toList();
    long created = writer.apply(new Plan(permitted(lost), 0)).created();
    if (run.stands()) {
      run.saved(Verdicts.KEYS)
          .ifPresent(limits -> Verdicts.restore(new Models(store, lang), limits));
      if (Revision.DECISIONS.read(store.tx(), mapping, lang) != run.decisions()) {
        new ClosureJob(store, lang, Settings.DEFAULTS, workers).followDecisions();
      }
    }
    long id = run.id();
    store.write(tx -> Run.of(tx, id).become(Run.State.ROLLED_BACK));
    return new Summary(
        id,
        lang,
        created,
        altered.updated(),
        altered.deleted(),
        journal.size() - created - altered.updated() - altered.deleted());
  }

  private void checkIsLatest() {
    if (run.state() == Run.State.ROLLED_BACK) {
      throw new HyperException(
          "Run " + run.id() + " has been rolled back already: extract to write its edges again.");
    }
    long latest = new Journal(store, lang).latestStanding().map(Run::id).orElse(0L);
    if (latest > run.id()) {
      throw new HyperException(
          "Run %d has changed edges since run %d: roll that back first."
              .formatted(latest, run.id()));
    }
  }

  /** The change that undoes one, unless its ends or its edge are gone. */
  private Optional<Change> inverse(Change change) {
    End from = located.computeIfAbsent(change.hyponym(), this::locate).orElse(null);
    End to = located.computeIfAbsent(change.hypernym(), this::locate).orElse(null);
    if (from == null || to == null) {
      return Optional.empty();
    }
    if (change.after() == null) {
      return Optional.of(new Change(from, to, null, change.before(), Change.NEW));
    }
    return node(from).stream()
        .flatMap(
            start ->
                node(to).stream()
                    .flatMap(
                        end ->
                            Terms.between(start, Direction.OUTGOING, mapping.isA(), end).stream()))
        .filter(isA -> Origin.of(mapping, isA).isResult())
        .findFirst()
        .map(isA -> new Change(from, to, change.after(), change.before(), Ids.of(isA)));
  }

  /** Where an end is now. Neo4j gives a deleted node's id to another, so the id is only a hint. */
  private Optional<End> locate(End end) {
    String key = Languages.of(lang).key(end.name());
    if (end.term()) {
      return Optional.of(
          new Terms(store.tx(), mapping, lang)
              .find(key)
              .map(node -> End.of(mapping, node))
              .orElse(End.unmade(end.name())));
    }
    Directory directory = store.directory().orElseThrow();
    Optional<End> hinted = same(end, directory.member(end.node()).stream()).findFirst();
    if (hinted.isPresent()) {
      return hinted;
    }
    if (!end.id().isEmpty()) {
      String byId = Languages.of(lang).key(Directory.BY_ID + end.id());
      return directory
          .find(store.tx(), byId)
          .map(node -> End.of(mapping, node))
          .filter(end::isSameAs);
    }
    return same(end, directory.meant(key).stream()).findFirst();
  }

  private Stream<End> same(End end, Stream<Directory.Member> members) {
    return members
        .flatMap(member -> Ids.node(store.tx(), member.node()).stream())
        .map(node -> End.of(mapping, node))
        .filter(end::isSameAs);
  }

  private Optional<Node> node(End end) {
    return end.node() == End.UNMADE ? Optional.empty() : Ids.node(store.tx(), end.node());
  }

  /** The edges that may return: none that is rejected, lies on a merged term or closes a cycle. */
  private List<Change> permitted(List<Change> lost) {
    if (lost.isEmpty()) {
      return lost;
    }
    Snapshot snapshot =
        GraphReader.read(
            store, lang, Set.of(GraphReader.Part.REJECTIONS), Overlay.NONE, workers.concurrency());
    ArrayGraph graph = snapshot.graph();
    Merges merges = new Merges(store);
    ToIntFunction<End> term =
        end -> snapshot.covers(end.node()) ? snapshot.intern(end.node()) : graph.intern(end.name());
    Function<Change, Pair> pair =
        change ->
            new Pair(
                term.applyAsInt(change.hyponym()),
                term.applyAsInt(change.hypernym()),
                change.edge().score());
    Predicate<Pair> open =
        found -> !graph.links(Relation.REJECTED, found.hyponym()).contains(found.hypernym());
    List<Change> unrejected =
        lost.stream()
            .filter(change -> open.test(pair.apply(change)))
            .filter(
                change ->
                    Stream.concat(node(change.hyponym()).stream(), node(change.hypernym()).stream())
                        .noneMatch(merges::isMerged))
            .toList();
    List<Pair> standing =
        new ClosureJob(store, lang, Settings.DEFAULTS, workers)
            .direct(snapshot).stream()
                .map(edge -> new Pair(edge.hyponym(), edge.hypernym(), 1))
                .filter(open)
                .toList();
    List<Pair> returning = unrejected.stream().map(pair).distinct().toList();
    Set<Pair> cut = new HashSet<>(new Cycles(graph.size(), standing, returning, workers).cut());
    return unrejected.stream().filter(change -> !cut.contains(pair.apply(change))).toList();
  }
}
