/** The benchmarks' entry point, and the data that they share. */
@NullMarked
package hyper.benchmarks;

import org.jspecify.annotations.NullMarked;
