package hyper.procedures.taxonomy;

import hyper.core.scoring.Method;
import hyper.core.taxonomy.Taxonomy;
import hyper.procedures.journal.Change;
import hyper.procedures.state.TaxonomyState;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;

/**
 * An extraction of one language that has been computed, and not written.
 *
 * @param terms how many terms it is about
 * @param unknown those of the caller's {@code terms} that the graph does not have
 * @param wentWithNodes the edges that have gone since the last one, because a node was deleted
 * @param writeConcepts writes the synonyms and senses, given the run that may have to take them
 *     back
 * @param isLearnt whether an edge comes or goes only for what was learnt from decisions on others
 * @param remember stores what later calls need: the proposals, the model and the review questions
 */
record ExtractionResult(
    TaxonomyState state,
    Method method,
    long terms,
    List<String> unknown,
    Taxonomy taxonomy,
    EdgeDiff diff,
    List<Change> wentWithNodes,
    LongConsumer writeConcepts,
    Predicate<Change> isLearnt,
    Runnable remember) {}
