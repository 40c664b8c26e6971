/** Measures of a method against a gold file. */
@NullMarked
package hyper.core.evaluation;

import org.jspecify.annotations.NullMarked;
