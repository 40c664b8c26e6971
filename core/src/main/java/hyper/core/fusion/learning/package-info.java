/** Logistic models over named features, and how they are fitted. */
@NullMarked
package hyper.core.fusion.learning;

import org.jspecify.annotations.NullMarked;
