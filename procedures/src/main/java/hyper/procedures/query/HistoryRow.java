package hyper.procedures.query;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.curate.DecisionTable;
import hyper.procedures.journal.Change;
import hyper.procedures.journal.ChangeRow;
import hyper.procedures.journal.Journal;
import hyper.procedures.journal.Run;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.store.Mapping;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;

/**
 * A decision about a term that still stands, or a change that a run made to its direct edges.
 *
 * @param by who decided; null for a run
 * @param run null for a decision
 * @param action the label of a decision, or {@code created}, {@code updated} or {@code deleted}
 */
public record HistoryRow(
    String at,
    @Nullable String by,
    @Nullable Long run,
    String action,
    String hyponym,
    String hypernym,
    @Nullable Double score,
    String lang) {
  public static final Key<Integer> LIMIT =
      Key.integer("limit", 50, 1, 100_000, "The most rows in one language.");

  /** A concept's history under all its names, the newest first. */
  public static Stream<HistoryRow> of(LazyGraph graph, int concept, Settings settings) {
    return Stream.concat(decisions(graph, concept), changes(graph, concept))
        .sorted(Comparator.comparing(HistoryRow::time).reversed())
        .limit(settings.get(LIMIT));
  }

  private static Stream<HistoryRow> decisions(LazyGraph graph, int concept) {
    Mapping mapping = graph.store().mapping();
    return Stream.of(
            graph.around(concept, Direction.OUTGOING, mapping.taxonomyTypes()),
            graph.around(concept, Direction.INCOMING, mapping.mergedInto(), mapping.notMerged()))
        .flatMap(List::stream)
        .distinct()
        .flatMap(stored -> DecisionTable.row(graph.index(), stored).stream())
        .map(
            row ->
                new HistoryRow(
                    row.at(),
                    row.by(),
                    null,
                    row.label(),
                    row.hyponym(),
                    row.hypernym(),
                    null,
                    row.lang()));
  }

  private static Stream<HistoryRow> changes(LazyGraph graph, int concept) {
    Set<List<String>> ends =
        graph.decisions().names(concept).stream()
            .flatMap(name -> graph.ends(name).stream())
            .map(end -> List.of(end.name(), end.identity()))
            .collect(Collectors.toSet());
    return new Journal(graph.store(), graph.lang())
        .runs().stream()
            .filter(Run::stands)
            .peek(run -> graph.store().check())
            .flatMap(
                run ->
                    run.changes(graph.store().tx())
                        .filter(Change::isDirect)
                        .filter(
                            change ->
                                ends.contains(
                                    List.of(change.hyponym().name(), change.hyponym().identity())))
                        .map(change -> row(run, ChangeRow.of(change))));
  }

  private static HistoryRow row(Run run, ChangeRow change) {
    return new HistoryRow(
        run.startedAt().truncatedTo(ChronoUnit.MILLIS).toInstant().toString(),
        null,
        run.id(),
        change.change(),
        change.hyponym(),
        change.hypernym(),
        change.score(),
        run.lang());
  }

  /** A decision that was made by hand may have no time. */
  private Instant time() {
    return at.isEmpty() ? Instant.MIN : ZonedDateTime.parse(at).toInstant();
  }
}
