package hyper.core.catalogue.typing;

/**
 * A type that a product may have.
 *
 * @param name the type's usual name, which need not be the title's word for it
 * @param score the probability that the product is of this type
 * @param start where the deciding words start in the title, or -1 if they are not in the title
 * @param end where they end, or -1
 */
public record TypeGuess(String name, double score, int start, int end) {}
