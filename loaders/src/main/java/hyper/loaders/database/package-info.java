/** One way to run Cypher, on an embedded database or over Bolt. */
@NullMarked
package hyper.loaders.database;

import org.jspecify.annotations.NullMarked;
