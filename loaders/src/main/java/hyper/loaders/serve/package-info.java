/** Neo4j with the plugin, the curation page, Browser and the guide, on loopback. */
@NullMarked
package hyper.loaders.serve;

import org.jspecify.annotations.NullMarked;
