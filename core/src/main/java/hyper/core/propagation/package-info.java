/** Akiba and Sakai's method: pattern weights, scaled and lent along term graphs. */
@NullMarked
package hyper.core.propagation;

import org.jspecify.annotations.NullMarked;
