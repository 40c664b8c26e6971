package hyper.procedures.sources;

import hyper.core.HyperException;
import hyper.core.settings.Spelling;
import hyper.procedures.graph.Store;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.neo4j.graphdb.Transaction;

/** Switches loads on and off. Each switch is one small transaction, and the sweeping follows it. */
public record Sources(Store store) {
  private static final Comparator<Source> ORDER =
      Comparator.comparing(Source::lang).thenComparing(Source::name).thenComparing(Source::kind);

  /** A source with its loads added up. The fingerprints are oldest first. */
  public record Summary(
      Source source, List<String> fingerprints, long rows, ZonedDateTime loadedAt) {
    public String fingerprint() {
      return fingerprints.get(fingerprints.size() - 1);
    }
  }

  /** Opens a load, and discards any that was left open for the same source. */
  public long begin(Source source, boolean append, String fingerprint) {
    if (source.name().isBlank()) {
      throw new HyperException("A source needs a name, such as that of its file.");
    }
    long id =
        store.write(
            tx -> {
              discard(tx, load -> load.source().equals(source) && load.state() == Load.State.OPEN);
              return Load.create(tx, source, append, fingerprint).id();
            });
    Sweep.run(store, source);
    return id;
  }

  /** Makes a load count, in place of its source's earlier loads unless it appends. */
  public Summary commit(long id) {
    return swept(
        store.write(
            tx -> {
              Load load = Load.open(tx, id);
              if (!load.appends()) {
                discard(tx, other -> other.id() != id && other.source().equals(load.source()));
              }
              load.become(Load.State.COMMITTED);
              return summary(List.of(load));
            }));
  }

  public Summary abort(long id) {
    return swept(
        store.write(
            tx -> {
              Load load = Load.open(tx, id);
              load.become(Load.State.DISCARDED);
              return summary(List.of(load));
            }));
  }

  /** Discards every load of the sources that have this name and pass the filter. */
  public List<Summary> drop(String name, Predicate<Source> filter) {
    List<Summary> dropped =
        store.write(
            tx ->
                summaries(
                    discard(
                        tx,
                        load ->
                            isInSpace(load)
                                && load.source().name().equals(name)
                                && filter.test(load.source()))));
    if (dropped.isEmpty()) {
      List<String> names =
          list().stream().map(Summary::source).filter(filter).map(Source::name).toList();
      throw new HyperException(
          "There is no source '"
              + name
              + "'. "
              + (names.isEmpty() ? "See hyper.source.list()." : Spelling.suggest(name, names)));
    }
    dropped.forEach(this::swept);
    return dropped;
  }

  /** Deletes what is left of discarded loads whose sweep was cut short. */
  public void finishSweeps() {
    Load.all(store.tx()).stream()
        .filter(load -> load.state() == Load.State.DISCARDED)
        .map(Load::source)
        .distinct()
        .forEach(source -> Sweep.run(store, source));
  }

  /** The committed sources. */
  public List<Summary> list() {
    return summaries(
        Load.all(store.tx()).stream()
            .filter(load -> isInSpace(load) && load.state() == Load.State.COMMITTED)
            .toList());
  }

  private boolean isInSpace(Load load) {
    return load.source().space().equals(store.mapping().space());
  }

  private Summary swept(Summary summary) {
    Sweep.run(store, summary.source());
    return summary;
  }

  private static List<Load> discard(Transaction tx, Predicate<Load> which) {
    List<Load> loads = Load.all(tx).stream().filter(which).toList();
    loads.forEach(load -> load.become(Load.State.DISCARDED));
    return loads;
  }

  private static List<Summary> summaries(List<Load> loads) {
    return loads.stream().collect(Collectors.groupingBy(Load::source)).values().stream()
        .map(Sources::summary)
        .sorted(Comparator.comparing(Summary::source, ORDER))
        .toList();
  }

  private static Summary summary(List<Load> loads) {
    Load last = loads.get(loads.size() - 1);
    return new Summary(
        last.source(),
        loads.stream().map(Load::fingerprint).toList(),
        loads.stream().mapToLong(Load::rows).sum(),
        last.changedAt());
  }
}
