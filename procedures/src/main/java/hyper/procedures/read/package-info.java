/** The database as an evidence graph: whole in arrays, or term by term. */
@NullMarked
package hyper.procedures.read;

import org.jspecify.annotations.NullMarked;
