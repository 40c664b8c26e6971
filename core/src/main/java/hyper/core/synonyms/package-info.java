/** Finds the terms that are only different names of one concept. */
@NullMarked
package hyper.core.synonyms;

import org.jspecify.annotations.NullMarked;
