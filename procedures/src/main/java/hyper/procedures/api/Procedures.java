package hyper.procedures.api;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.migration.Migration;
import hyper.procedures.read.ConsistentRead;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.MemoryReservation;
import hyper.procedures.store.Root;
import hyper.procedures.store.Store;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.internal.kernel.api.security.SecurityContext;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.TerminationGuard;
import org.neo4j.procedure.memory.ProcedureMemory;

/** What every procedure does first and last. Neo4j fills in the fields. */
@SuppressWarnings("NullAway.Init")
public abstract class Procedures {
  /** The classes that hold procedures and functions. */
  public static final List<Class<?>> CLASSES =
      List.of(
          Functions.class,
          SetupProcedures.class,
          SourceProcedures.class,
          LoadProcedures.class,
          ExtractProcedures.class,
          ProfileProcedures.class,
          RunProcedures.class,
          BrowseProcedures.class,
          CurateProcedures.class,
          ScoreProcedures.class,
          CatalogueProcedures.class);

  @Context public GraphDatabaseService db;
  @Context public Transaction tx;
  @Context public TerminationGuard guard;
  @Context public SecurityContext security;
  @Context public ProcedureMemory memory;

  /** A call's own work, given the store under its mapping and its checked settings. */
  interface Body<T> {
    Stream<T> run(Store store, Settings settings);
  }

  /** Runs a call that only reads, and again if a writer gets in its way. */
  <T> Stream<T> read(@Nullable Map<String, Object> config, AllowedKeys keys, Body<T> body) {
    return stream(
        config,
        keys,
        (store, settings) ->
            ConsistentRead.of(store, () -> body.run(store, settings).toList()).stream());
  }

  /**
   * Runs a call that reads all it needs before its first row. The rows hold the call's memory,
   * until Neo4j closes them at the end of the query.
   */
  <T> Stream<T> stream(@Nullable Map<String, Object> config, AllowedKeys keys, Body<T> body) {
    MemoryReservation reservation = new MemoryReservation(memory);
    try {
      return call(reservation, config, keys, body, Procedures::refuseOldFormat)
          .onClose(reservation::close);
    } catch (RuntimeException | Error e) {
      reservation.close();
      throw e;
    }
  }

  /** Runs a call that may write. It first migrates a graph of an earlier format. */
  <T> Stream<T> write(@Nullable Map<String, Object> config, AllowedKeys keys, Body<T> body) {
    try (MemoryReservation reservation = new MemoryReservation(memory)) {
      return call(reservation, config, keys, body, Migration::run);
    }
  }

  /** The same, for a call that takes no configuration. */
  <T> Stream<T> write(Function<Store, T> body) {
    return write(null, AllowedKeys.NONE, (store, settings) -> Stream.of(body.apply(store)));
  }

  private <T> Stream<T> call(
      MemoryReservation reservation,
      @Nullable Map<String, Object> config,
      AllowedKeys keys,
      Body<T> body,
      Consumer<Store> onOldFormat) {
    return UserError.reporting(
        () -> {
          Store store = new Store(db, tx, Mapping.DEFAULT, guard::check, reservation::reserve);
          try {
            if (Root.needsMigration(tx)) {
              onOldFormat.accept(store);
            }
            ResolvedConfig resolved =
                ResolvedConfig.of(tx, config == null ? Map.of() : config, keys);
            return body.run(store.under(resolved.mapping()), resolved.settings());
          } catch (OutOfMemoryError e) {
            // One huge array has failed, and all that the call held is garbage by now.
            throw reservation.outgrown();
          }
        });
  }

  private static void refuseOldFormat(Store store) {
    throw new HyperException(
        "This graph is of an earlier format: run CALL hyper.init() to migrate it.");
  }

  /** Who is calling; without authentication, whoever runs the database. */
  String user() {
    String user = security.subject().executingUser();
    return user.isEmpty() ? System.getProperty("user.name") : user;
  }

  /** The chosen language, or else every language that the mapping can hold. */
  static List<TermIndex> languages(Store store, Settings settings) {
    return codes(store, settings).stream().map(lang -> TermIndex.of(store, lang)).toList();
  }

  static List<String> codes(Store store, Settings settings) {
    return settings.given(Mapping.LANG).map(List::of).orElse(store.mapping().languages());
  }

  /** Those of the {@link #languages} that have terms. There must be one. */
  static List<TermIndex> languagesWithTerms(Store store, Settings settings) {
    List<TermIndex> found =
        languages(store, settings).stream().filter(index -> !index.isEmpty()).toList();
    if (found.isEmpty()) {
      throw new HyperException(
          "The graph has no terms"
              + settings.given(Mapping.LANG).map(lang -> " in '" + lang + "'").orElse("")
              + ": load text with `hyper build --lang L FILE`, or tags with CALL"
              + " hyper.load.categories. For your own nodes, give 'profile'.");
    }
    return found;
  }

  static Workers workers(Store store, Settings settings) {
    return new Workers(settings.get(CallKeys.CONCURRENCY), store::check);
  }

  /** An argument that Cypher may have passed as null. */
  static <T> T required(@Nullable T argument, String name) {
    if (argument == null) {
      throw new HyperException("The argument '" + name + "' is null: give it a value.");
    }
    return argument;
  }
}
