/** Fusion's quality on the test sets. */
@NullMarked
package hyper.benchmarks.fusion;

import org.jspecify.annotations.NullMarked;
