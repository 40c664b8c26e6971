/** The races and measurements that run inside Neo4j. */
@NullMarked
package hyper.benchmarks.speed.graph;

import org.jspecify.annotations.NullMarked;
