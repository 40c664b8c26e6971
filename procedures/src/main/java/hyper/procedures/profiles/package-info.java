/** What Hyper holds for each mapping: its status and its removal. */
@NullMarked
package hyper.procedures.profiles;

import org.jspecify.annotations.NullMarked;
