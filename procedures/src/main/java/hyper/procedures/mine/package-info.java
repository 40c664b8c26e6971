/** Mining the text of a user's own nodes. */
@NullMarked
package hyper.procedures.mine;

import org.jspecify.annotations.NullMarked;
