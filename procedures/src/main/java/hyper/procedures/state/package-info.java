/** What training and extraction leave for later calls: models, proposals and review questions. */
@NullMarked
package hyper.procedures.state;

import org.jspecify.annotations.NullMarked;
