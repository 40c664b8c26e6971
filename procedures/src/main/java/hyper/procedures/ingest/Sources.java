package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.core.settings.Spelling;
import hyper.procedures.store.Embeddings;
import hyper.procedures.store.Load;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Property;
import hyper.procedures.store.Source;
import hyper.procedures.store.Store;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.Values;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
  public long begin(
      Source source,
      boolean append,
      String fingerprint,
      List<String> contents,
      List<String> replaces) {
    if (source.name().isBlank()) {
      throw new HyperException("A source needs a name, such as that of its file.");
    }
    long id =
        store.write(
            tx -> {
              discard(tx, load -> load.source().equals(source) && load.state() == Load.State.OPEN);
              Load load = Load.create(tx, source, append, fingerprint);
              load.describe(contents, replaces);
              return load.id();
            });
    Sweep.run(store, source);
    return id;
  }

  /** Makes a load count, in place of the loads that it replaces. */
  public Summary commit(long id) {
    return swept(
        store.write(
            tx -> {
              Load load = Load.open(tx, id);
              List<Source> replaced = load.replaced();
              discard(tx, other -> other.id() != id && replaced.contains(other.source()));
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
  public List<Summary> drop(String given, Predicate<Source> filter) {
    List<String> names =
        list().stream().map(Summary::source).filter(filter).map(Source::name).distinct().toList();
    String name = fullName(given, names);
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
      throw new HyperException(
          "There is no source '"
              + name
              + "'. "
              + (names.isEmpty() ? "See hyper.source.list()." : Spelling.suggest(name, names)));
    }
    dropped.forEach(this::swept);
    return dropped;
  }

  /** The command names a file's source by its full path, for which the end of that path will do. */
  private static String fullName(String given, List<String> names) {
    String ending =
        "/" + given.replace('\\', '/').replaceAll("^(\\.\\.?/)+|/$", "").replaceFirst("^/", "");
    List<String> matches =
        names.stream().filter(name -> ("/" + name.replace('\\', '/')).endsWith(ending)).toList();
    if (names.contains(given) || matches.isEmpty()) {
      return given;
    }
    if (matches.size() > 1) {
      throw new HyperException(
          "'%s' may be '%s' or '%s': give the full name, as hyper.source.list() shows it."
              .formatted(given, matches.get(0), matches.get(1)));
    }
    return matches.get(0);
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
    return summaries(loads());
  }

  /** The committed loads, oldest first. */
  public List<Load> loads() {
    return Load.all(store.tx()).stream()
        .filter(load -> isInSpace(load) && load.state() == Load.State.COMMITTED)
        .toList();
  }

  /** The vectors that the sources of this name gave, by key, also those that later sources hide. */
  public Stream<Map.Entry<String, float[]>> vectors(String name, String lang) {
    List<Load> loads =
        loads().stream()
            .filter(load -> load.counts(lang) && load.source().name().equals(name))
            .toList();
    if (loads.isEmpty()) {
      return Stream.empty();
    }
    LoadSet own = LoadSet.of(loads);
    Embeddings embeddings = new Embeddings(store.tx());
    return new TermNodes(store.tx(), store.mapping(), lang)
        .all().stream()
            .flatMap(
                term ->
                    Stream.ofNullable(embeddings.read(term, own))
                        .map(vector -> Map.entry(Values.text(term, Property.KEY), vector)));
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
