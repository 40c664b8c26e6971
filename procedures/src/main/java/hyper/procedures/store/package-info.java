/** How Hyper's data lies in Neo4j, and the transactions, locks and memory of a call. */
@NullMarked
package hyper.procedures.store;

import org.jspecify.annotations.NullMarked;
