/** The nearest neighbours of every vector in a set, by cosine. */
@NullMarked
package hyper.core.vectors.neighbours;

import org.jspecify.annotations.NullMarked;
