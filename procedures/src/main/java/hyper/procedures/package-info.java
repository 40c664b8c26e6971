/** The procedures and functions: each checks its arguments and hands over to a package below. */
@NullMarked
package hyper.procedures;

import org.jspecify.annotations.NullMarked;
