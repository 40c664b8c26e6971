package hyper.procedures.taxonomy;

import hyper.core.fusion.Fusion;
import hyper.core.methods.Methods;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Method;
import hyper.core.settings.Settings;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.GraphSize;
import hyper.procedures.store.MemoryReservation;

/**
 * The heap that extracting one language takes: the more of reading it, and of all that is held
 * while the edges are written. The bytes for each thing are fitted to measured heaps.
 */
public record MemoryEstimate(
    String lang, long terms, long relationships, long vectors, long bytes, String requiredMemory) {

  /** A closure edge as it is computed, compared and planned. */
  static final int EDGE_BYTES = 180;

  /** A term in the graph, the form of its name, and its share of the edges and their changes. */
  private static final int TERM_BYTES = 650;

  /** The heads that fusion adds as terms, its beliefs and its statistics. */
  private static final int FUSION_TERM_BYTES = 300;

  /** A term's scored candidates and its place in the backbone. */
  private static final int BACKBONE_TERM_BYTES = 300;

  private static final int LINK_BYTES = 16;

  /** An object for each pattern, the pair's weight, and a place among the open questions. */
  private static final int EVIDENCE_BYTES = 70;

  /** A listing, its reading, and the changes that give it a type and a category. */
  private static final int LISTING_BYTES = 1800;

  /** The heap that reading and judging all of a language's listings takes. */
  public static long ofListings(TermIndex index) {
    return MemoryReservation.DICTIONARY_AND_BATCH
        + new Listings(index).estimateSize() * LISTING_BYTES;
  }

  public static MemoryEstimate of(TermIndex index, Settings settings) {
    Method method = Methods.of(settings).method();
    GraphSize size = new GraphSize(index, Training.parts(method));
    long placed = Math.min(size.dimensions(), settings.get(VectorSpace.MAX_DIMENSIONS));
    long held =
        size.terms()
                * (TERM_BYTES
                    + (method instanceof Fusion ? FUSION_TERM_BYTES : 0)
                    + (Methods.usesBackbone(settings) ? BACKBONE_TERM_BYTES : 0))
            + size.links() * LINK_BYTES
            + size.evidence() * EVIDENCE_BYTES
            + size.vectors() * (size.dimensions() + placed) * Float.BYTES;
    long bytes = ofListings(index) + Math.max(size.bytes(), held);
    return new MemoryEstimate(
        index.lang(),
        size.terms(),
        size.links() + size.evidence(),
        size.vectors(),
        bytes,
        MemoryReservation.mebibytes(bytes));
  }
}
