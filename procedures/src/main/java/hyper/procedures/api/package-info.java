/** The procedures and functions that Cypher calls, and the configuration keys that each takes. */
@NullMarked
package hyper.procedures.api;

import org.jspecify.annotations.NullMarked;
