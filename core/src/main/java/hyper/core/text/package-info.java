/** Mining of documents, and what Hyper needs to know of a language. */
@NullMarked
package hyper.core.text;

import org.jspecify.annotations.NullMarked;
