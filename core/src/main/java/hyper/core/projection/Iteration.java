package hyper.core.projection;

import org.jspecify.annotations.Nullable;

/**
 * What one iteration did, and the model after it. Iteration 0 is the initial training.
 *
 * @param sampled the unlabelled pairs that it drew, |U⁽ᵗ⁾|
 * @param predicted those of them that lay within ε, |U₋|
 * @param selected those of them that joined the training set, |U₊|
 * @param trainingPairs |R⁽ᵗ⁺¹⁾|
 * @param loss the mean squared distance of the training pairs
 * @param recall the share of the seeds that lie within ε, each left out of the fit in turn
 * @param f1 the F1 of such seeds against rejected pairs; null with too few rejections
 */
public record Iteration(
    int iteration,
    int sampled,
    int predicted,
    int selected,
    int trainingPairs,
    double loss,
    double epsilon,
    double recall,
    @Nullable Double f1) {}
