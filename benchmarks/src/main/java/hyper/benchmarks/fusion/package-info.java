/** Fits the weights that fusion ships with, and measures them. */
@NullMarked
package hyper.benchmarks.fusion;

import org.jspecify.annotations.NullMarked;
