/** Hyper beside the tools that a user would run instead. */
@NullMarked
package hyper.benchmarks.speed;

import org.jspecify.annotations.NullMarked;
