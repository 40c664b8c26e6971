/** Races on text and vectors: mining, skip-gram, neighbours and the whole build. */
@NullMarked
package hyper.benchmarks.speed.text;

import org.jspecify.annotations.NullMarked;
