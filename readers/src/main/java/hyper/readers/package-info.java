/** What all formats share: inputs, compression, lines, limits and counts. */
@NullMarked
package hyper.readers;

import org.jspecify.annotations.NullMarked;
