/** How what is mined or read adds up, in whatever order and on however many machines. */
@NullMarked
package hyper.core.findings;

import org.jspecify.annotations.NullMarked;
