/** The evidence graph as the algorithms see it. */
@NullMarked
package hyper.core.graph;

import org.jspecify.annotations.NullMarked;
