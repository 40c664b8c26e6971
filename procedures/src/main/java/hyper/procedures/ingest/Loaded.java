package hyper.procedures.ingest;

/**
 * What one call did with its rows.
 *
 * @param terms new terms
 * @param created new relationships, vectors or entries
 * @param updated those that were there already
 * @param skipped rows that say nothing: a blank term, a term and itself, a count of 0, no label
 */
public record Loaded(long rows, long terms, long created, long updated, long skipped) {}
