/** The classes below a term, as a tree. */
@NullMarked
package hyper.loaders.tree;

import org.jspecify.annotations.NullMarked;
