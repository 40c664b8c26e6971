/** Sources and their loads: what is committed, and the sweeping of what no longer is. */
@NullMarked
package hyper.procedures.sources;

import org.jspecify.annotations.NullMarked;
