package hyper.procedures.extract;

import hyper.core.extraction.Methods;
import hyper.core.fusion.Fusion;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Method;
import hyper.core.settings.Settings;
import hyper.procedures.graph.Store;
import hyper.procedures.memory.Allowance;
import hyper.procedures.models.Trained;
import hyper.procedures.read.Size;

/**
 * The heap that extracting one language takes: the more of reading it, and of all that is held
 * while the edges are written. The bytes for each thing are fitted to measured heaps.
 */
public record Estimate(
    String lang, long terms, long relationships, long vectors, long bytes, String requiredMemory) {

  /** A term in the graph, the form of its name, and its share of the edges and their changes. */
  private static final int TERM_BYTES = 650;

  /** The heads that fusion adds as terms, its beliefs and its statistics. */
  private static final int FUSION_TERM_BYTES = 300;

  private static final int LINK_BYTES = 16;

  /** An object for each pattern, the pair's weight, and a place among the open questions. */
  private static final int EVIDENCE_BYTES = 70;

  public static Estimate of(Store store, String lang, Settings settings) {
    Method method = Methods.of(settings);
    Size size = new Size(store, lang, Trained.parts(method));
    long placed = Math.min(size.dimensions(), settings.get(VectorSpace.MAX_DIMENSIONS));
    long held =
        size.terms() * (TERM_BYTES + (method instanceof Fusion ? FUSION_TERM_BYTES : 0))
            + size.links() * LINK_BYTES
            + size.evidence() * EVIDENCE_BYTES
            + size.vectors() * (size.dimensions() + placed) * Float.BYTES;
    long bytes = Allowance.DICTIONARY_AND_BATCH + Math.max(size.bytes(), held);
    return new Estimate(
        lang,
        size.terms(),
        size.links() + size.evidence(),
        size.vectors(),
        bytes,
        Allowance.mebibytes(bytes));
  }
}
