/** Refits the weights that fusion ships with, from labelled pairs of the standard graphs. */
@NullMarked
package hyper.training;

import org.jspecify.annotations.NullMarked;
