/** {@code hyper report}: the state of a taxonomy on one HTML page. */
@NullMarked
package hyper.loaders.report;

import org.jspecify.annotations.NullMarked;
