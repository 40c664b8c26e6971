package hyper.procedures.curate;

import hyper.core.scoring.Scorer;
import hyper.core.taxonomy.IsA;
import hyper.procedures.graph.Origin;
import hyper.procedures.models.Models;
import hyper.procedures.models.Verdicts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scores at which direct edges count, also for seeds that a ruling had hidden. */
final class Estimates {
  private final DirectEdges edges;
  private final Verdicts extracted;
  private @Nullable Scorer scorer;

  Estimates(DirectEdges edges) {
    this.edges = edges;
    extracted = Verdicts.unamended(new Models(edges.store(), edges.lang()), edges.graph());
  }

  float of(Direct direct) {
    float counted = direct.edge().score();
    if (!direct.isGiven() || direct.origin() == Origin.CURATOR || counted < 1) {
      return counted;
    }
    // A certain seed was accepted or rejected when it was last counted, or is new.
    return extracted
        .given(direct.hyponym(), direct.hypernym())
        .map(IsA::score)
        .filter(score -> score < 1)
        .or(() -> scorer().map(s -> (float) s.seedScore(direct.hyponym(), direct.hypernym())))
        .orElse(counted);
  }

  private Optional<Scorer> scorer() {
    if (scorer == null) {
      scorer = edges.scorer().orElse(null);
    }
    return Optional.ofNullable(scorer);
  }
}
