/** What a curator reads: trees, explanations and questions. */
@NullMarked
package hyper.procedures.browse;

import org.jspecify.annotations.NullMarked;
