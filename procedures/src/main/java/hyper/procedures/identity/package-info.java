/** Which node is which term, in Hyper's own graph model and in a user's graph. */
@NullMarked
package hyper.procedures.identity;

import org.jspecify.annotations.NullMarked;
