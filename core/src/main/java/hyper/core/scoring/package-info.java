/** What every method of scoring is-a pairs offers. */
@NullMarked
package hyper.core.scoring;

import org.jspecify.annotations.NullMarked;
