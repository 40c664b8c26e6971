package hyper.core.taxonomy;

/** A scored pair that is not yet an edge. */
public record Pair(int hyponym, int hypernym, float score) {}
