/** Blind samples of a graph's written edges, and their precision once they are judged. */
@NullMarked
package hyper.benchmarks.samples;

import org.jspecify.annotations.NullMarked;
