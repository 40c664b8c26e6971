/** Text files of every format, as documents. */
@NullMarked
package hyper.readers.document;

import org.jspecify.annotations.NullMarked;
