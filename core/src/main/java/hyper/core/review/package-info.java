/** Choosing the questions whose answers teach most. */
@NullMarked
package hyper.core.review;

import org.jspecify.annotations.NullMarked;
