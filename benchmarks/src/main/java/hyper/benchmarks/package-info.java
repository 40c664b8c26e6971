/** The benchmarks' entry point, and what they share. */
@NullMarked
package hyper.benchmarks;

import org.jspecify.annotations.NullMarked;
