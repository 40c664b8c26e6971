/** Arithmetic on dense vectors, and their clustering. */
@NullMarked
package hyper.core.vectors;

import org.jspecify.annotations.NullMarked;
