/** Writes and removes evidence: loaded rows, mined text and links between similar terms. */
@NullMarked
package hyper.procedures.ingest;

import org.jspecify.annotations.NullMarked;
