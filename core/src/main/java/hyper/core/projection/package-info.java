/** Wang and He's piecewise projection from hyponyms' vectors to hypernyms' vectors. */
@NullMarked
package hyper.core.projection;

import org.jspecify.annotations.NullMarked;
