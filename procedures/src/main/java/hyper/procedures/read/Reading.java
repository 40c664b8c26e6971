package hyper.procedures.read;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.sources.LoadSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.TransientTransactionFailureException;

/** What there is to read, and reading it while others write. */
public final class Reading {
  private static final int ATTEMPTS = 8;

  /** Doubles with each attempt, so that they cannot all fall within one commit. */
  private static final long FIRST_PAUSE_MILLIS = 5;

  private Reading() {}

  /**
   * Reads again if a source or a model was switched meanwhile. Neo4j gives no snapshot, so the
   * reader might otherwise see half of a load that is being swept and none of its successor.
   */
  public static <T> T consistently(Store store, List<String> langs, Supplier<T> reader) {
    for (int attempt = 1; ; attempt++) {

      RuntimeException overtaken = null;
      try {
        List<LoadSet> before = committed(store, langs);
        T result = reader.get();
        List<LoadSet> after = committed(store, langs);
        if (IntStream.range(0, langs.size()).allMatch(i -> before.get(i).isSameAs(after.get(i)))) {
          return result;
        }
      } catch (NotFoundException | TransientTransactionFailureException e) {
        // Something was deleted, or a node was rearranged while its relationships were read.
        overtaken = e;
      }
      if (attempt == ATTEMPTS) {
        String message =
            "Sources or models kept changing: call again once loading is done, and run CALL hyper.extract() if that does not help.";
        throw overtaken == null
            ? new HyperException(message)
            : new HyperException(message, overtaken);
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(FIRST_PAUSE_MILLIS << (attempt - 1)));
      store.check();
    }
  }

  /** The chosen language, or else every language in the graph. There must be something to read. */
  public static List<String> languages(Store store, Optional<String> chosen) {
    List<String> langs =
        chosen.map(List::of).orElse(Languages.CODES).stream()
            .filter(lang -> hasTerms(store, lang))
            .toList();
    if (langs.isEmpty()) {
      throw new HyperException(
          "The graph has no terms"
              + chosen.map(lang -> " in '" + lang + "'").orElse("")
              + ": load text with `hyper build --lang L FILE`, or tags with CALL"
              + " hyper.load.categories. For your own nodes, give 'profile'.");
    }
    return langs;
  }

  /** Terms of a dropped source count for as long as they have edges to clear away. */
  private static boolean hasTerms(Store store, String lang) {
    Mapping mapping = store.mapping();
    if (mapping.user().isPresent()) {
      return mapping.user().get().lang().equals(lang);
    }
    LoadSet committed = LoadSet.committed(store.tx(), lang);
    try (ResourceIterator<Node> terms =
        store.tx().findNodes(mapping.term(), mapping.lang(), lang)) {
      return terms.stream()
          .anyMatch(
              term ->
                  committed.containsAny(LoadSet.naming(term))
                      || (LoadSet.naming(term).length == 0
                          && term.hasRelationship(Direction.OUTGOING, mapping.isA())));
    }
  }

  private static List<LoadSet> committed(Store store, List<String> langs) {
    return langs.stream().map(lang -> LoadSet.committed(store.tx(), lang)).toList();
  }
}
