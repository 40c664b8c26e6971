/** Parallel loops that can be stopped. */
@NullMarked
package hyper.core.work;

import org.jspecify.annotations.NullMarked;
