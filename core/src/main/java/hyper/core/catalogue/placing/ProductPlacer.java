package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.Beliefs.Balance;
import hyper.core.catalogue.placing.PlacerTraining.Learnt;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.Reading;
import hyper.core.scoring.Model;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Places listings in a category tree. docs/catalogues.md tells how. Thread-safe if its model's
 * statistics are.
 */
public final class ProductPlacer {

  private final CategoryTree tree;
  private final NameIndex names;
  private final Model.Statistics typeExamples;
  private final WordingModel wordingModel;
  private final Balance balance;
  private final Supplier<Model> model;
  private final ThreadLocal<float[]> scores;

  private ProductPlacer(
      CategoryTree tree,
      NameIndex names,
      Model.Statistics typeExamples,
      WordingModel wordingModel,
      Balance balance,
      Supplier<Model> model) {
    this.tree = tree;
    this.names = names;
    this.typeExamples = typeExamples;
    this.wordingModel = wordingModel;
    this.balance = balance;
    this.model = model;
    int choices = 2 * tree.size();
    scores = ThreadLocal.withInitial(() -> new float[choices]);
  }

  /**
   * Learns from the examples, of which there may be none, and from the other listings.
   *
   * @param readings one for each listing. Only a bounded sample is asked for, from several threads,
   *     so this may be a view that reads a listing when it is asked.
   * @throws hyper.core.HyperException if an example names a category that the tree lacks
   */
  public static ProductPlacer learn(
      Language language,
      CategoryTree tree,
      ListingReader reader,
      List<Listing> listings,
      List<Reading> readings,
      List<Example> examples,
      Workers workers) {
    NameIndex names = new NameIndex(tree, language, reader::widerTypes, workers);
    Learnt learnt =
        new PlacerTraining(tree, names, tree.size() == 0 ? List.of() : listings, readings, workers)
            .learn(examples);
    return new ProductPlacer(
        tree,
        names,
        learnt.types()::get,
        learnt.weights()::get,
        learnt.balance(),
        () -> StoredPlacer.modelOf(learnt, tree));
  }

  /**
   * The placer that had this {@link #model}. The tree may have changed since: a new category is
   * found by its name, and what was learnt of a removed one is left out.
   */
  public static ProductPlacer restore(
      Language language, CategoryTree tree, ListingReader reader, Model model, Workers workers) {
    NameIndex names = new NameIndex(tree, language, reader::widerTypes, workers);
    StoredPlacer stored = new StoredPlacer(model, tree);
    return new ProductPlacer(
        tree, names, stored::typeRow, stored::featureRow, stored.balance(), () -> model);
  }

  /** What was learnt. After {@link #learn}, its statistics are a {@link Model.Table}. */
  public Model model() {
    return model.get();
  }

  /**
   * The best guess, however unsure. {@link CategoryGuess#deepestReaching} gives the part of its
   * path that is sure enough. Empty if nothing in the listing speaks for any category.
   *
   * @param rejectedCategoryIds the listing is neither in these nor below them. An id that the tree
   *     lacks is ignored.
   */
  public Optional<CategoryGuess> place(
      Listing listing, Reading reading, Set<String> rejectedCategoryIds) {
    int[] rejected =
        rejectedCategoryIds.stream().filter(tree::contains).mapToInt(tree::node).toArray();
    Wording wording = new Wording(listing, reading, names.glossary());
    wordingModel.score(wording.features(), scores.get());
    Beliefs beliefs =
        new Beliefs(
            tree,
            Candidates.of(wording, tree, names, typeExamples),
            scores.get(),
            balance,
            rejected);
    int best = beliefs.best();
    return best == tree.root() ? Optional.empty() : Optional.of(beliefs.guess(best));
  }

  /** Whether some category is named by this type or by a synonym of it. */
  public boolean hasCategoryFor(String type) {
    return names.hasCategoryFor(names.glossary().entry(type));
  }
}
