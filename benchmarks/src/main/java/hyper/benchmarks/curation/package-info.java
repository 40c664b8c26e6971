/** What a curator's answers are worth, and how long the calls take. */
@NullMarked
package hyper.benchmarks.curation;

import org.jspecify.annotations.NullMarked;
