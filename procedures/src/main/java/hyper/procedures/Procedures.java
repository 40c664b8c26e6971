package hyper.procedures;

import hyper.core.HyperException;
import hyper.core.settings.Settings;
import hyper.core.work.Workers;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.memory.Allowance;
import java.util.Map;
import java.util.function.BiFunction;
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
  @Context public GraphDatabaseService db;
  @Context public Transaction tx;
  @Context public TerminationGuard guard;
  @Context public SecurityContext security;
  @Context public ProcedureMemory memory;

  /** Runs a call that takes no configuration. */
  <T> Stream<T> call(Function<Store, Stream<T>> body) {
    return call(Map.of(), Config.NONE, (store, settings) -> body.apply(store));
  }

  /** Checks the graph's format and the configuration, then runs the call. */
  <T> Stream<T> call(
      @Nullable Map<String, Object> config,
      Config keys,
      BiFunction<Store, Settings, Stream<T>> body) {
    try (Allowance allowance = new Allowance(memory, guard)) {
      return call(allowance, config, keys, body);
    }
  }

  /**
   * The same, for rows that hold the job's memory. Neo4j closes them when the query ends, whether
   * it has read them all or not.
   */
  <T> Stream<T> callAndHold(
      @Nullable Map<String, Object> config,
      Config keys,
      BiFunction<Store, Settings, Stream<T>> body) {
    Allowance allowance = new Allowance(memory, guard);
    try {
      return call(allowance, config, keys, body).onClose(allowance::close);
    } catch (RuntimeException | Error e) {
      allowance.close();
      throw e;
    }
  }

  private <T> Stream<T> call(
      Allowance allowance,
      @Nullable Map<String, Object> config,
      Config keys,
      BiFunction<Store, Settings, Stream<T>> body) {
    return UserError.reporting(
        () -> {
          Store store = new Store(db, tx, Mapping.DEFAULT, allowance::check, allowance::reserve);
          Configuration configuration =
              Configuration.of(tx, config == null ? Map.of() : config, keys);
          try {
            return body.apply(store.under(configuration.mapping()), configuration.settings());
          } catch (OutOfMemoryError e) {
            // One huge array has failed, and all that the call held is garbage by now.
            throw allowance.outgrown();
          }
        });
  }

  /** Who is calling; without authentication, whoever runs the database. */
  String user() {
    String user = security.subject().executingUser();
    return user.isEmpty() ? System.getProperty("user.name") : user;
  }

  static Workers workers(Store store, Settings settings) {
    return new Workers(settings.get(Keys.CONCURRENCY), store::check);
  }

  /** An argument that Cypher may have passed as null. */
  static <T> T required(@Nullable T argument, String name) {
    if (argument == null) {
      throw new HyperException("The argument '" + name + "' is null: give it a value.");
    }
    return argument;
  }
}
