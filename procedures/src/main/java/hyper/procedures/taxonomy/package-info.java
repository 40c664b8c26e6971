/** Brings the written edges up to date: after scoring, a decision, or a rollback. */
@NullMarked
package hyper.procedures.taxonomy;

import org.jspecify.annotations.NullMarked;
