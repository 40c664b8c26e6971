/** Questions about a few terms or pairs. */
@NullMarked
package hyper.procedures.score;

import org.jspecify.annotations.NullMarked;
