/** Places a graph's terms under the backbone's concepts, and lets that guide a method's scores. */
@NullMarked
package hyper.core.placement;

import org.jspecify.annotations.NullMarked;
