package hyper.loaders.export;

import hyper.core.HyperException;
import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The part of the taxonomy that a configuration of hyper.taxonomy selects.
 *
 * @param hint what else to say if that part is empty
 */
record Concepts(Database database, Map<String, Object> config, Supplier<String> hint) {
  /** Hands the concepts over as they arrive. The opening runs once there is a first one. */
  void send(Runnable opening, Consumer<Concept> receiver) {
    database.stream(
        "CALL hyper.taxonomy($config)",
        Map.of("config", config),
        new Rows() {
          private List<String> columns = List.of();
          private boolean opened;

          @Override
          public void columns(List<String> names) {
            columns = names;
          }

          @Override
          public void row(List<@Nullable Object> values) {
            if (!opened) {
              opening.run();
              opened = true;
            }
            receiver.accept(Concept.of(new Table.Row(columns, values)));
          }

          @Override
          public void end() {
            if (!opened) {
              throw new HyperException(
                  "There are no edges to export: run 'hyper extract' first, or select more."
                      + hint.get());
            }
          }
        });
  }
}
