/** Turns a source into findings, added up in bounded memory. It knows no database. */
@NullMarked
package hyper.loaders.mining;

import org.jspecify.annotations.NullMarked;
