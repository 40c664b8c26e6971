/** What fusion observes about a pair, as named features. */
@NullMarked
package hyper.core.fusion.signals;

import org.jspecify.annotations.NullMarked;
