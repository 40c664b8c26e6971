package hyper.core.fusion;

import hyper.core.fusion.learning.Coefficients;
import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.Beliefs;
import hyper.core.fusion.signals.Claim;
import hyper.core.fusion.signals.Claims;
import hyper.core.fusion.signals.ClassSignals;
import hyper.core.fusion.signals.Neighbourhood;
import hyper.core.fusion.signals.OwnSignals;
import hyper.core.fusion.signals.Usage;
import hyper.core.fusion.vectors.VectorSignals;
import hyper.core.graph.EvidenceGraph;
import hyper.core.projection.TermVectors;
import hyper.core.projection.VectorSpace;
import hyper.core.propagation.LinkLabels;
import hyper.core.scoring.Model;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every candidate and every feature that one view of a graph yields under one model. */
public final class Observations {
  private final EvidenceGraph graph;
  private final Claims claims;
  private final LinkLabels linkLabels;
  private final Usage usage;
  private final OwnSignals own;
  private final Beliefs beliefs;
  private final ClassSignals classes;
  private final TermVectors vectors;
  private final VectorSignals vectorSignals;

  /** Observations whose beliefs follow the given first-stage coefficients. */
  public Observations(EvidenceGraph graph, Model model, Coefficients first) {
    this(
        graph,
        model,
        new Beliefs(graph, new Claims(graph), model.statistics(), first),
        new TermVectors(graph, VectorSpace.of(model)));
  }

  /** Observations that go on from the beliefs and vectors that training has worked out. */
  Observations(EvidenceGraph graph, Model model, Beliefs beliefs, TermVectors vectors) {
    this.graph = graph;
    this.beliefs = beliefs;
    this.vectors = vectors;
    claims = beliefs.claims();
    own = beliefs.signals();
    linkLabels = new LinkLabels(graph);
    // The beliefs' own Usage may have been read before the census had counted the beliefs.
    usage = new Usage(graph, model.statistics());
    classes = new ClassSignals(claims, beliefs, usage);
    vectorSignals = new VectorSignals(graph, beliefs, vectors, model);
  }

  public Claims claims() {
    return claims;
  }

  Usage usage() {
    return usage;
  }

  TermVectors vectors() {
    return vectors;
  }

  /** Reports the features of the first stage alone. */
  public void describeOwn(Claim claim, Features out) {
    own.describe(claim, out);
  }

  public Hyponym of(int term) {
    return new Hyponym(term);
  }

  /** What all pairs of one hyponym share. Not thread-safe. */
  public final class Hyponym {
    private final int term;
    private final Neighbourhood neighbourhood;
    private final VectorSignals.Hyponym vector;

    private Hyponym(int term) {
      this.term = term;
      neighbourhood = new Neighbourhood(graph, linkLabels, beliefs, usage, term);
      vector = vectorSignals.of(term);
    }

    /** The term's own claims, and the classes that its neighbours offer. */
    public List<Claim> candidates() {
      Map<Integer, Claim> candidates = new LinkedHashMap<>();
      claims.of(term).forEach(claim -> candidates.put(claim.hypernym(), claim));
      neighbourhood.offer(
          hypernym -> {
            Claim bare = Claim.bare(term, hypernym);
            if (claims.isAllowed(bare)) {
              candidates.putIfAbsent(hypernym, bare);
            }
          });
      return List.copyOf(candidates.values());
    }

    /** Reports every feature of one of the term's pairs. */
    public void describe(Claim claim, Features out) {
      own.describe(claim, out);
      classes.describe(claim, neighbourhood, out);
      vector.describe(claim.hypernym(), claim.origin().name(), out);
    }

    List<String> lenders(Signal signal, int hypernym) {
      return neighbourhood.lenders(signal, hypernym);
    }
  }
}
