/** A shop's products and its tree of categories. */
@NullMarked
package hyper.readers.catalogue;

import org.jspecify.annotations.NullMarked;
