/** Every algorithm of Hyper, on strings and primitive arrays. */
@NullMarked
package hyper.core;

import org.jspecify.annotations.NullMarked;
