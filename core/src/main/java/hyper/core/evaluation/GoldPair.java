package hyper.core.evaluation;

/**
 * A pair and whether it is an is-a pair.
 *
 * @param fold the fold that its file puts it in, or the empty string
 */
public record GoldPair(String hyponym, String hypernym, boolean isA, String fold) {}
