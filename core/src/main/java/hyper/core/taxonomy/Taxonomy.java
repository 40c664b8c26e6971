package hyper.core.taxonomy;

import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * The edges that some concepts should have.
 *
 * @param scope the survivors that stand for those concepts
 * @param extracted the direct edges to write
 * @param closure the closure edges to write
 * @param given the seeds that no rejection overrides and the accepted pairs, as closure counted
 *     them; they are in the graph already and stay as they are
 * @param disputed the seeds that the backbone contradicts, which count nowhere
 * @param backbone the extracted edges that are the backbone's own
 */
public record Taxonomy(
    BitSet scope,
    List<IsA> extracted,
    List<IsA> closure,
    List<IsA> given,
    List<IsA> disputed,
    Set<IsA> backbone) {}
