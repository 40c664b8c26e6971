/** Word vectors in the formats of word2vec, fastText and GloVe. */
@NullMarked
package hyper.readers.vectors;

import org.jspecify.annotations.NullMarked;
