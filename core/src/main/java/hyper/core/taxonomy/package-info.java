/**
 * Turns scores into a taxonomy, in two steps. {@code Extraction} scores terms and gives each its
 * proposals. {@code TaxonomyUpdate} makes edges of the proposals and the curators' decisions.
 */
@NullMarked
package hyper.core.taxonomy;

import org.jspecify.annotations.NullMarked;
