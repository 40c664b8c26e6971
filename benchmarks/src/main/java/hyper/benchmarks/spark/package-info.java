/** The Spark job beside the command. It runs as a child process, so nothing here needs Spark. */
@NullMarked
package hyper.benchmarks.spark;

import org.jspecify.annotations.NullMarked;
