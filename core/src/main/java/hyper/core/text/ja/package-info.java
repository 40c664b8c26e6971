/** Japanese. */
@NullMarked
package hyper.core.text.ja;

import org.jspecify.annotations.NullMarked;
