/** The graph model, and the transactions through which it is read and written. */
@NullMarked
package hyper.procedures.graph;

import org.jspecify.annotations.NullMarked;
