/** Jobs over a whole language, and the writing of their results. */
@NullMarked
package hyper.procedures.extract;

import org.jspecify.annotations.NullMarked;
