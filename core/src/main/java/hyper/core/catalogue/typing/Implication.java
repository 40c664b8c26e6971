package hyper.core.catalogue.typing;

import java.util.Set;

/**
 * A type that a title implies without naming it: an iPhone is a smartphone, and iPhone with ケース is
 * a phone case.
 *
 * @param context words of which the title must have one; empty if the head is enough
 * @param heads the words that then stand for the type
 */
record Implication(String type, Set<Entry> context, Set<Entry> heads) {}
