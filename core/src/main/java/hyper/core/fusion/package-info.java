/** The default method: one logistic model over every signal, which adapts to each graph. */
@NullMarked
package hyper.core.fusion;

import org.jspecify.annotations.NullMarked;
