/** The entry point of the hyper command. */
@NullMarked
package hyper.loaders;

import org.jspecify.annotations.NullMarked;
