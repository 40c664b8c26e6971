/** Runs: their ids, progress, guard and journal. */
@NullMarked
package hyper.procedures.runs;

import org.jspecify.annotations.NullMarked;
