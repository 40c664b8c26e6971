package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.CategoryGuess.Reason;

/**
 * A category that a listing's type or another of its words points to.
 *
 * @param support about 1 for a sure type that is the category's name
 * @param reason the strongest of the reasons for it
 * @param word the word that this reason is about
 */
record Candidate(int node, double support, Reason reason, String word) {}
