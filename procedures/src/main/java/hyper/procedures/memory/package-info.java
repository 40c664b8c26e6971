/** What a call may take of the server's heap. */
@NullMarked
package hyper.procedures.memory;

import org.jspecify.annotations.NullMarked;
