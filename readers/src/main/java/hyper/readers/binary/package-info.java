/** Files that are not streams of text: PDF, Word, Excel and Parquet. */
@NullMarked
package hyper.readers.binary;

import org.jspecify.annotations.NullMarked;
