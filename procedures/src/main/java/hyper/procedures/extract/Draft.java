package hyper.procedures.extract;

import hyper.core.graph.EvidenceGraph;
import hyper.core.scoring.Method;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Taxonomy;
import java.util.List;

/** An extraction of one language that has been computed, and not written. */
interface Draft {
  EvidenceGraph graph();

  Method method();

  /** How many terms it gives edges. */
  long terms();

  /** Those of the caller's {@code terms} that the graph does not have. */
  List<String> unknown();

  Taxonomy taxonomy();

  /** The seeds and accepted pairs that lie on other nodes than those which take edges. */
  List<IsA> carried();

  Plan plan();

  /** Stores what later calls need: the model, the verdicts and the review queue. */
  void remember();
}
