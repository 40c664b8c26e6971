package hyper.core.catalogue.placing;

import hyper.core.scoring.Model;

/**
 * What a placer has learnt from a shop.
 *
 * @param types the rows of {@link TypeExamples}
 * @param svm see {@link SvmTrainer}
 * @param profiles see {@link ProfileTrainer}
 * @param biases the profiles' bias for each category and branch
 */
record Knowledge(
    Model.Statistics types, Weights svm, Weights profiles, Sums biases, Balance balance) {}
