/** Brings a graph that an earlier release wrote to today's format. */
@NullMarked
package hyper.procedures.migration;

import org.jspecify.annotations.NullMarked;
