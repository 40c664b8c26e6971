/** TSV and CSV tables, as programs write them and spreadsheets save them. */
@NullMarked
package hyper.readers.table;

import org.jspecify.annotations.NullMarked;
