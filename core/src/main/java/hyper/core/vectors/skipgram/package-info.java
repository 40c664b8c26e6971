/** Word vectors from text, by skip-gram with negative sampling. */
@NullMarked
package hyper.core.vectors.skipgram;

import org.jspecify.annotations.NullMarked;
