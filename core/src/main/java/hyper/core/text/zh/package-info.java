/** Chinese, in either script. */
@NullMarked
package hyper.core.text.zh;

import org.jspecify.annotations.NullMarked;
