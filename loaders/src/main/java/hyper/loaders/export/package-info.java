/** The taxonomy in formats that other programs read. */
@NullMarked
package hyper.loaders.export;

import org.jspecify.annotations.NullMarked;
