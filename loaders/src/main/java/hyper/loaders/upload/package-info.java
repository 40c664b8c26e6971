/** Writes sources into the graph, so that the same data count once. */
@NullMarked
package hyper.loaders.upload;

import org.jspecify.annotations.NullMarked;
