/** The taxonomy of common concepts that ships with Hyper. */
@NullMarked
package hyper.core.backbone;

import org.jspecify.annotations.NullMarked;
