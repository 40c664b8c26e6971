package hyper.core.evaluation;

/** The score that a method gave a pair, and whether the pair is right. */
public record Outcome(double score, boolean right) {}
