/** Line plots as SVG, for the docs. */
@NullMarked
package hyper.benchmarks.plot;

import org.jspecify.annotations.NullMarked;
