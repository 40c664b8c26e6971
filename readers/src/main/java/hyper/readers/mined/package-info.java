/** The folder that the Spark job writes: findings, segmented text and a manifest. */
@NullMarked
package hyper.readers.mined;

import org.jspecify.annotations.NullMarked;
