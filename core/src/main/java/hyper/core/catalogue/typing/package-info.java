/** Reads a shop's listing: what the product is, and what the other words of its title are for. */
@NullMarked
package hyper.core.catalogue.typing;

import org.jspecify.annotations.NullMarked;
