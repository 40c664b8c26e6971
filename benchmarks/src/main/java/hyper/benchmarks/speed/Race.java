package hyper.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Runs Hyper and one or more peers on the same input, one after the other. */
public interface Race {
  /** Works in an empty folder, which is deleted afterwards. */
  List<Result> run(Path scratch, int threads) throws IOException;

  /** Makes what all the runs of a race share. */
  interface Preparation {
    /** Works in an empty folder, which is deleted after the last run. */
    Race prepare(Path shared, int threads) throws IOException;
  }
}
