/** What a command prints: results, messages and progress. */
@NullMarked
package hyper.loaders.console;

import org.jspecify.annotations.NullMarked;
