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
 * is built from this repository's history, and each side makes its own graph.
 */
public final class ReleaseRace implements Race {
  private static final String RELEASE = "d2fd6fe";
  private static final String EXTRACT = "CALL hyper.extract() YIELD created RETURN created";

  private record Extraction(Cost cost, long edges) {}

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    String release = scratch.resolve("release").toString();
    Child.run(List.of("git", "clone", "-q", "-n", Child.ROOT.toString(), release), Map.of());
    Child.run(List.of("git", "-C", release, "checkout", "-q", RELEASE), Map.of());
    Extraction theirs = extract(new JaGraph(Path.of(release), scratch.resolve("old"), threads));
    Extraction ours = extract(new JaGraph(Child.ROOT, scratch.resolve("new"), threads));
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
    graph.loadTables();
    graph.onText("load", "text");
    graph.onText("embed");
    graph.query("CALL hyper.similarity()");
    Child extraction = graph.query(EXTRACT);
    return new Extraction(
        extraction.cost(), Long.parseLong(extraction.output().lines().toList().get(1)));
  }
}
