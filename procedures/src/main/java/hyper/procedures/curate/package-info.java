/** Curators' rulings, and the local repairs that make them count at once. */
@NullMarked
package hyper.procedures.curate;

import org.jspecify.annotations.NullMarked;
