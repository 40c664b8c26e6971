/** Records and withdraws curators' decisions. The edges then follow from an incremental update. */
@NullMarked
package hyper.procedures.curate;

import org.jspecify.annotations.NullMarked;
