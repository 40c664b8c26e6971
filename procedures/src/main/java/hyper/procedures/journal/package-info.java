/** Runs, what each changed, and the guard that stops a run from deleting too much. */
@NullMarked
package hyper.procedures.journal;

import org.jspecify.annotations.NullMarked;
