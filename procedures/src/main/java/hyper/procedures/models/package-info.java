/** Trained models, kept on Hyper's own nodes. */
@NullMarked
package hyper.procedures.models;

import org.jspecify.annotations.NullMarked;
