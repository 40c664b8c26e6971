package hyper.core.catalogue.placing;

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
  private final CandidateFinder finder;
  private final Knowledge knowledge;
  private final Supplier<Model> model;
  private final Shortlist.Maker shortlists;

  private ProductPlacer(
      CategoryTree tree, CandidateFinder finder, Knowledge knowledge, Supplier<Model> model) {
    this.tree = tree;
    this.finder = finder;
    this.knowledge = knowledge;
    this.model = model;
    shortlists = new Shortlist.Maker(tree);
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
    CandidateFinder finder =
        new CandidateFinder(tree, new NameIndex(tree, language, workers), reader);
    Learnt learnt = new PlacerTraining(tree, finder, listings, readings, workers).learn(examples);
    return new ProductPlacer(
        tree, finder, learnt.knowledge(tree), () -> StoredPlacer.modelOf(learnt, tree));
  }

  /**
   * The placer that had this {@link #model}. The tree may have changed since: a new category is
   * found by its name, and what was learnt of a removed one is left out.
   */
  public static ProductPlacer restore(
      Language language, CategoryTree tree, ListingReader reader, Model model, Workers workers) {
    CandidateFinder finder =
        new CandidateFinder(tree, new NameIndex(tree, language, workers), reader);
    return new ProductPlacer(tree, finder, new StoredPlacer(model, tree).knowledge(), () -> model);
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
    Wording wording = new Wording(listing, reading, finder.glossary());
    List<Candidate> candidates = finder.find(wording, knowledge.types());
    return shortlists
        .make(wording.features(), candidates, knowledge, rejected)
        .best(knowledge.balance());
  }

  /** Whether some category is named by this type or by a synonym of it. */
  public boolean hasCategoryFor(String type) {
    return finder.hasCategoryFor(type);
  }
}
