/** Answers questions about the taxonomy and the models. Nothing here writes. */
@NullMarked
package hyper.procedures.query;

import org.jspecify.annotations.NullMarked;
