/** Measuring a method against a gold file, through the procedures. */
@NullMarked
package hyper.loaders.evaluate;

import org.jspecify.annotations.NullMarked;
