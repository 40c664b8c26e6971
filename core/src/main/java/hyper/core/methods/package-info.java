/** The methods that a caller can choose from. */
@NullMarked
package hyper.core.methods;

import org.jspecify.annotations.NullMarked;
