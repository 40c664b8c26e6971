/** Callers' rows, turned into terms and relationships. */
@NullMarked
package hyper.procedures.load;

import org.jspecify.annotations.NullMarked;
