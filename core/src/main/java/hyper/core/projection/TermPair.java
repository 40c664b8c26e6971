package hyper.core.projection;

/** A hyponym and a hypernym, by their numbers in one graph. */
record TermPair(int hyponym, int hypernym) {}
