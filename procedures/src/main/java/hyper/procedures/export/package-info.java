/** The taxonomy as it stands, term by term. */
@NullMarked
package hyper.procedures.export;

import org.jspecify.annotations.NullMarked;
