/** The steps that follow loading: training vectors, linking similar terms, extracting. */
@NullMarked
package hyper.loaders.build;

import org.jspecify.annotations.NullMarked;
