/** Crawled pages in WARC and WET files. */
@NullMarked
package hyper.readers.web;

import org.jspecify.annotations.NullMarked;
