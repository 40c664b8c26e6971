/** What all of Hyper's work on a shop's catalogue shares. */
@NullMarked
package hyper.core.catalogue;

import org.jspecify.annotations.NullMarked;
