/** The cost of scoring new terms with a stored model. */
@NullMarked
package hyper.benchmarks.nightly;

import org.jspecify.annotations.NullMarked;
