package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Cost;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The first default extraction of the standard ja graph, against that of release 0.1.0. The release
 * is built from this repository's history, and each side makes its own graph. Every run extracts a
 * new copy of that.
 */
public final class ReleaseRace implements Race {
  private static final String RELEASE = "d2fd6fe";
  private static final String EXTRACT = "CALL hyper.extract() YIELD created RETURN created";

  private final JaGraph released;
  private final JaGraph current;

  private record Extraction(Cost cost, long edges) {}

  private ReleaseRace(JaGraph released, JaGraph current) {
    this.released = released;
    this.current = current;
  }

  /** Builds the release, and both graphs up to their extraction. */
  public static Race prepare(Path shared, int threads) throws IOException {
    String release = shared.resolve("release").toString();
    Child.run(List.of("git", "clone", "-q", "-n", Child.ROOT.toString(), release), Map.of());
    Child.run(List.of("git", "-C", release, "checkout", "-q", RELEASE), Map.of());
    return new ReleaseRace(
        load(new JaGraph(Path.of(release), shared.resolve("old"), threads)),
        load(new JaGraph(Child.ROOT, shared.resolve("new"), threads)));
  }

  private static JaGraph load(JaGraph graph) throws IOException {
    graph.loadTables();
    graph.onText("load", "text");
    graph.onText("embed");
    graph.query("CALL hyper.similarity()");
    return graph;
  }

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Extraction theirs = extract(released.copyTo(scratch.resolve("old")));
    Extraction ours = extract(current.copyTo(scratch.resolve("new")));
    return List.of(
        new Result(
            "default extraction, ja",
            "release 0.1.0",
            ours.cost(),
            theirs.cost(),
            ours.edges() > 0 && theirs.edges() > 0,
            "%d edges and %d".formatted(ours.edges(), theirs.edges())));
  }

  private static Extraction extract(JaGraph graph) throws IOException {
    Child extraction = graph.query(EXTRACT);
    return new Extraction(
        extraction.cost(), Long.parseLong(extraction.output().lines().toList().get(1)));
  }
}
