/** Wang and He's experiments, on our data. */
@NullMarked
package hyper.benchmarks.projection;

import org.jspecify.annotations.NullMarked;
