/** Methods that read a corpus directly, to compare with. */
@NullMarked
package hyper.benchmarks.corpus;

import org.jspecify.annotations.NullMarked;
