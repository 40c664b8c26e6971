package hyper.loaders.evaluate;

import hyper.core.evaluation.Calibration;
import hyper.core.evaluation.Coverage;
import hyper.core.evaluation.Outcome;
import hyper.loaders.console.Table;
import java.util.List;

/** What a method answered for each row of a gold file. */
public interface Answers {
  /** How many rows were asked. */
  int rows();

  /** The rows that got a score. */
  List<Outcome> outcomes();

  Table summary();

  /** The rows that were answered wrongly or not at all, the highest score first. */
  Table errors();

  default Table coverage() {
    Table table = new Table("minScore", "kept", "precision", "coverage");
    for (Coverage point : Coverage.curve(outcomes(), rows())) {
      table.add(point.minScore(), point.kept(), point.precision(), point.coverage());
    }
    return table;
  }

  default Table calibration() {
    Table table = new Table("meanScore", "rows", "precision");
    for (Calibration.Bin bin : Calibration.of(outcomes()).bins()) {
      table.add(bin.score(), bin.size(), bin.precision());
    }
    return table;
  }
}
