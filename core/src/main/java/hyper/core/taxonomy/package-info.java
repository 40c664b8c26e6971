/** From scored pairs to an acyclic taxonomy and its closure. */
@NullMarked
package hyper.core.taxonomy;

import org.jspecify.annotations.NullMarked;
