/** English. */
@NullMarked
package hyper.core.text.en;

import org.jspecify.annotations.NullMarked;
