/**
 * The server's side of the curation page: its files, its logins, and the way from its requests to
 * the procedures. The page itself is in this package's resources.
 */
@NullMarked
package hyper.loaders.serve.page;

import org.jspecify.annotations.NullMarked;
