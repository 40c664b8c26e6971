/** Places products in a user's own category tree. {@code ProductPlacer} is the entry point. */
@NullMarked
package hyper.core.catalogue.placing;

import org.jspecify.annotations.NullMarked;
