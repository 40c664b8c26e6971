/** Configuration keys, each with its default and range. */
@NullMarked
package hyper.core.settings;

import org.jspecify.annotations.NullMarked;
