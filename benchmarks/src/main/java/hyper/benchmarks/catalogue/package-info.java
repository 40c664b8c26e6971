/** Measurements on a shop's listings. */
@NullMarked
package hyper.benchmarks.catalogue;

import org.jspecify.annotations.NullMarked;
