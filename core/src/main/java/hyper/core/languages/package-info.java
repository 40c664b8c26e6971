/** The registry of the languages that Hyper reads. */
@NullMarked
package hyper.core.languages;

import org.jspecify.annotations.NullMarked;
