/** The files of a source: finding them, recognising them and reading them in batches. */
@NullMarked
package hyper.loaders.input;

import org.jspecify.annotations.NullMarked;
