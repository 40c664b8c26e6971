/** Reads a source, adds up its findings in bounded memory and writes them. */
@NullMarked
package hyper.loaders.load;

import org.jspecify.annotations.NullMarked;
