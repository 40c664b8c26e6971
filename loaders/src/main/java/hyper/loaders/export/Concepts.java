package hyper.loaders.export;

import hyper.core.HyperException;
import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The part of the taxonomy that a configuration of hyper.taxonomy selects. */
record Concepts(Database database, Map<String, Object> config) {
  private static final List<String> COLUMNS =
      List.of("lang", "key", "term", "synonyms", "hypernyms");

  /** Hands the concepts over as they arrive. The opening runs once there is a first one. */
  void send(Runnable opening, Consumer<Concept> receiver) {
    database.stream(
        "CALL hyper.taxonomy($config) YIELD %1$s RETURN %1$s".formatted(String.join(", ", COLUMNS)),
        Map.of("config", config),
        new Rows() {
          private boolean opened;

          @Override
          public void row(List<@Nullable Object> values) {
            if (!opened) {
              opening.run();
              opened = true;
            }
            receiver.accept(Concept.of(new Table.Row(COLUMNS, values)));
          }

          @Override
          public void end() {
            if (!opened) {
              throw new HyperException(
                  "There are no edges to export: run 'hyper extract' first, or select more.");
            }
          }
        });
  }
}
