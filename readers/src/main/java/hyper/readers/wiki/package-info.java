/** MediaWiki dumps, wikitext and the text that extractors make of them. */
@NullMarked
package hyper.readers.wiki;

import org.jspecify.annotations.NullMarked;
