package hyper.procedures.catalogue;

import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.catalogue.placing.Category;
import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.catalogue.placing.Example;
import hyper.core.catalogue.placing.ProductPlacer;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.Reading;
import hyper.core.catalogue.typing.Role;
import hyper.core.languages.Languages;
import hyper.core.methods.Methods;
import hyper.core.settings.Settings;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.state.CatalogueModel;
import hyper.procedures.state.TaxonomyState;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.RunningJob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One language's listing reader and placer, with the tree and the decisions that they obey. */
public final class Catalogue {

  /**
   * Below so many listings, reading the stored model bit by bit is quicker than reading it whole.
   */
  private static final int FEW = 20;

  /**
   * Listings that are judged at a time. Their verdicts are far larger than what is kept of them.
   */
  private static final int CHUNK = 8192;

  private final TermIndex index;
  private final StoredTree tree;
  private final TypeTerms types;
  private final CatalogueModel model;
  private final Workers workers;

  /**
   * What the listings that it learnt from were read as, by node. Empty if the model is a stored
   * one.
   */
  private final LongObjectHashMap<Reading> learntFrom;

  private Catalogue(
      TermIndex index,
      StoredTree tree,
      TypeTerms types,
      CatalogueModel model,
      Workers workers,
      LongObjectHashMap<Reading> learntFrom) {
    this.index = index;
    this.tree = tree;
    this.types = types;
    this.model = model;
    this.workers = workers;
    this.learntFrom = learntFrom;
  }

  /** Learns from all of a language's listings. */
  static Catalogue learn(TermIndex index, List<StoredListing> all, Workers workers) {
    return learn(index, all, treeOf(index, all), workers);
  }

  private static Catalogue learn(
      TermIndex index, List<StoredListing> all, StoredTree tree, Workers workers) {
    Language language = Languages.of(index.lang());
    List<StoredListing> present = all.stream().filter(StoredListing::present).toList();
    TypeTerms types = new TypeTerms(index);
    Set<String> known = new TreeSet<>();
    tree.tree().categories().forEach(category -> known.add(category.name()));
    types.ruledTypes().forEach(known::add);
    for (StoredListing listing : present) {
      listing
          .settled(EdgeType.IS_A)
          .forEach(link -> types.nameOf(link.target()).ifPresent(known::add));
    }
    List<Listing> listings = present.stream().map(StoredListing::listing).toList();
    RunningJob.report(index.store(), "reading listings");
    ListingReader reader = ListingReader.learn(language, listings, known, workers);
    List<Reading> readings = read(present, reader, types, workers);
    RunningJob.report(index.store(), "learning the tree");
    List<Example> examples = new ArrayList<>();
    LongObjectHashMap<Reading> byNode = new LongObjectHashMap<>(present.size());
    for (int i = 0; i < present.size(); i++) {
      byNode.put(present.get(i).end().node(), readings.get(i));
      for (String id : tree.settled(present.get(i))) {
        examples.add(new Example(i, id, true));
      }
      for (String id : tree.rejected(present.get(i))) {
        examples.add(new Example(i, id, false));
      }
    }
    ProductPlacer placer =
        ProductPlacer.learn(language, tree.tree(), reader, listings, readings, examples, workers);
    return new Catalogue(
        index, tree, types, new CatalogueModel(tree.tree(), reader, placer), workers, byNode);
  }

  /** The stored model at work on all listings. It learns anew if there is none for today's tree. */
  public static Catalogue forAll(TermIndex index, List<StoredListing> all, Workers workers) {
    Optional<CatalogueModel> stored = CatalogueModel.read(index, true, workers);
    StoredTree tree = treeOf(index, all);
    return stored
        .filter(model -> model.tree().categories().equals(tree.tree().categories()))
        .map(
            model ->
                new Catalogue(
                    index, tree, new TypeTerms(index), model, workers, new LongObjectHashMap<>()))
        .orElseGet(() -> learn(index, all, tree, workers));
  }

  /** The stored model at work on so many listings, without reading the others. */
  public static Optional<Catalogue> stored(TermIndex index, int listings, Workers workers) {
    boolean whole = listings > FEW;
    Workers usable = whole ? workers : new Workers(1, workers::check);
    return CatalogueModel.read(index, whole, usable)
        .map(
            model ->
                new Catalogue(
                    index,
                    new StoredTree(
                        index, () -> model.tree().categories().stream().map(Category::id)),
                    new TypeTerms(index),
                    model,
                    usable,
                    new LongObjectHashMap<>()));
  }

  /** The limits of the latest full extraction, with those that a call gives in their place. */
  public static Settings limits(TermIndex index, Settings asked) {
    return Methods.withMinScore(new TaxonomyState(new LazyGraph(index)).limits().with(asked));
  }

  public TermIndex index() {
    return index;
  }

  public StoredTree tree() {
    return tree;
  }

  public CatalogueModel model() {
    return model;
  }

  public TypeTerms types() {
    return types;
  }

  /** What a tag says of its products. A curator's rule makes it a type. */
  public Role roleOf(String tag) {
    return types.hasRule(tag) ? Role.TYPE : model.reader().roleOf(tag);
  }

  /** Whether a curator or the shop has said where a listing belongs. */
  public boolean isSettled(StoredListing listing) {
    return !tree.settled(listing).isEmpty();
  }

  /** Whether its model is fresh from learning. */
  boolean hasLearnt() {
    return !learntFrom.isEmpty();
  }

  /** The verdict on each listing, in order. They are worked out as the stream is read. */
  public Stream<Verdict> judge(List<StoredListing> listings) {
    return Stream.iterate(0, start -> start < listings.size(), start -> start + CHUNK)
        .flatMap(
            start -> {
              RunningJob.report(index.store(), "placing products", start, listings.size());
              int end = Math.min(listings.size(), start + CHUNK);
              return judgeAtOnce(listings.subList(start, end)).stream();
            });
  }

  private List<Verdict> judgeAtOnce(List<StoredListing> listings) {
    List<Reading> readings =
        listings.stream().allMatch(listing -> learntFrom.containsKey(listing.end().node()))
            ? listings.stream().map(listing -> learntFrom.get(listing.end().node())).toList()
            : read(listings, model.reader(), types, workers);
    List<List<String>> settled = listings.stream().map(listing -> tree.settled(listing)).toList();
    return workers.map(
        listings.size(),
        i -> {
          StoredListing listing = listings.get(i);
          Optional<CategoryGuess> category =
              settled.get(i).stream()
                  .findFirst()
                  .map(this::certain)
                  .or(() -> place(listing, readings.get(i)));
          return new Verdict(listing, readings.get(i), category);
        });
  }

  /** A category may have left the tree since the model learnt. */
  private Optional<CategoryGuess> place(StoredListing listing, Reading reading) {
    return model
        .placer()
        .place(listing.listing(), reading, Set.copyOf(tree.rejected(listing)))
        .filter(guess -> tree.tree().contains(guess.categoryId()));
  }

  private CategoryGuess certain(String id) {
    return new CategoryGuess(
        id,
        1,
        CategoryGuess.Reason.EXAMPLES,
        "",
        tree.tree().parent(id).map(this::certain).orElse(null));
  }

  private static StoredTree treeOf(TermIndex index, List<StoredListing> listings) {
    return new StoredTree(index, () -> listings.stream().map(StoredListing::category));
  }

  private static List<Reading> read(
      List<StoredListing> listings, ListingReader reader, TypeTerms types, Workers workers) {
    List<Reading> readings =
        workers.map(listings.size(), i -> reader.read(listings.get(i).listing()));
    for (int i = 0; i < readings.size(); i++) {
      workers.check();
      readings.set(i, types.corrected(listings.get(i), readings.get(i)));
    }
    return readings;
  }
}
