/**
 * A shop's listings and tree as they are stored, and the types and placements that they should
 * have.
 */
@NullMarked
package hyper.procedures.catalogue;

import org.jspecify.annotations.NullMarked;
