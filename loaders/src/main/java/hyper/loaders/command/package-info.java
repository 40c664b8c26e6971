/** The commands and the options that they share. */
@NullMarked
package hyper.loaders.command;

import org.jspecify.annotations.NullMarked;
