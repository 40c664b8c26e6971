/** The command's readers and miners as a job for Apache Spark. */
@NullMarked
package hyper.spark;

import org.jspecify.annotations.NullMarked;
