package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.ProfileTrainer.Profiles;

/**
 * What a placer has learnt from a shop.
 *
 * @param svm see {@link SvmTrainer}
 * @param profiles see {@link ProfileTrainer}
 * @param biases the profiles' bias for each category and branch
 */
record Knowledge(
    TypeExamples.Rows types, Weights svm, Weights profiles, Sums biases, Balance balance) {
  static Knowledge of(
      CategoryTree tree, TypeExamples.Rows types, Weights svm, Profiles profiles, Balance balance) {
    Sums biases = new Sums(2 * tree.size());
    biases.add(profiles.biases(), 1);
    return new Knowledge(types, svm, profiles.weights()::get, biases, balance);
  }
}
