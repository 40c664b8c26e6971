/** Fits the weights with which listings are read. */
@NullMarked
package hyper.training.typing;

import org.jspecify.annotations.NullMarked;
