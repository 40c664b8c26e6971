/** What fusion learns from each graph's own vectors. */
@NullMarked
package hyper.core.fusion.vectors;

import org.jspecify.annotations.NullMarked;
