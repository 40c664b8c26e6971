/** The whole job, from an evidence graph to a taxonomy. */
@NullMarked
package hyper.core.extraction;

import org.jspecify.annotations.NullMarked;
