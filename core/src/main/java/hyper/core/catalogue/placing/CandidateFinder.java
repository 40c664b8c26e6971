package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntIntHashMap;
import hyper.core.catalogue.placing.CategoryGuess.Reason;
import hyper.core.catalogue.placing.Glossary.Entry;
import hyper.core.catalogue.placing.NameIndex.Name;
import hyper.core.catalogue.placing.Wording.Clue;
import hyper.core.catalogue.typing.ListingReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the categories that a listing's clues point to, by the categories' names and by the
 * examples of the same type. Thread-safe.
 */
final class CandidateFinder {
  /** The title's other words keep at least this share against the type's examples. */
  private static final double OTHER_WORDS = 0.2;

  /** What a category loses by the logarithm of the number below it. */
  private static final double BREADTH = 0.35;

  /** What it gains for each category above it that the listing mentions. */
  private static final double PATH = 0.5;

  /** What it loses for each level. */
  private static final double DEPTH = 0.1;

  /** Two clues often say the same thing, so the weaker counts only so much. */
  private static final double WEAKER_CLUE = 0.7;

  private static final int MAX_CANDIDATES = 20;
  private static final int MAX_CACHED = 50_000;
  private static final double LEAST_SUPPORT = 0.001;

  private static final Comparator<Candidate> STRONGEST_FIRST =
      (one, other) -> Double.compare(other.support(), one.support());

  private final CategoryTree tree;
  private final NameIndex names;
  private final ListingReader reader;
  private final Audiences audiences;
  private final Map<String, List<Match>> cache = new ConcurrentHashMap<>();

  CandidateFinder(CategoryTree tree, NameIndex names, ListingReader reader) {
    this.tree = tree;
    this.names = names;
    this.reader = reader;
    audiences = new Audiences(tree, names.glossary());
  }

  Glossary glossary() {
    return names.glossary();
  }

  /** Whether some category is named by this type or a synonym of it. */
  boolean hasCategoryFor(String type) {
    return names.meaning(glossary().entry(type).meaning()).stream()
        .anyMatch(name -> name.weight() >= NameIndex.REAL_NAME);
  }

  /** The categories with the most support. */
  List<Candidate> find(Wording wording, TypeExamples.Rows typeExamples) {
    Tally tally = new Tally();
    double weight = 1;
    for (Clue clue : wording.clues()) {
      TypeExamples examples = TypeExamples.of(clue.entry(), typeExamples);
      follow(clue, weight, examples, wording, tally);
      // The title's other words must not bring back what examples of its type have overruled.
      if (clue.guessed() && clue.equals(wording.clues().get(0))) {
        weight = Math.max(OTHER_WORDS, examples.trustInNames());
      }
    }
    tally.candidates.sort(STRONGEST_FIRST);
    List<Candidate> best = new ArrayList<>();
    for (Candidate found :
        tally.candidates.subList(0, Math.min(MAX_CANDIDATES, tally.candidates.size()))) {
      double fit = found.reason() == Reason.EXAMPLES ? 1 : pathFit(found, wording);
      best.add(new Candidate(found.node(), found.support() * fit, found.reason(), found.word()));
    }
    return best;
  }

  private void follow(
      Clue clue, double weight, TypeExamples examples, Wording wording, Tally tally) {
    String word = clue.entry().name();
    for (int i = 0; i < examples.size(); i++) {
      tally.add(
          examples.node(i), weight * clue.asType() * examples.share(i), Reason.EXAMPLES, word);
    }
    double trust = weight * examples.trustInNames();
    for (Match match : matches(clue.entry())) {
      if (trust * clue.asType() * match.promise() < LEAST_SUPPORT) {
        break;
      }
      double left = examples.leftAfterRejections(match.node(), tree);
      tally.add(
          match.node(),
          trust * clue.asType() * match.strengthFor(wording) * left,
          match.reason(),
          word);
    }
    for (Name name : names.accessoriesOf(clue.entry().meaning())) {
      tally.add(name.node(), weight * clue.asPartner() * name.weight(), Reason.RELATED_GOODS, word);
    }
  }

  private List<Match> matches(Entry type) {
    List<Match> matches = cache.get(type.name());
    if (matches == null) {
      List<String> wider = type.sense() == null ? reader.widerTypes(type.name()) : List.of();
      matches = TypeSearch.matches(type, wider, tree, names);
      if (cache.size() >= MAX_CACHED) {
        cache.clear();
      }
      cache.put(type.name(), matches);
    }
    return matches;
  }

  /**
   * A factor that grows as the listing mentions the categories above a node. It shrinks for a node
   * that lies deep, or has so much below it that a product would hardly stay there unless its type
   * is that very name.
   */
  private double pathFit(Candidate candidate, Wording wording) {
    int node = candidate.node();
    boolean named = candidate.reason() == Reason.NAME || candidate.reason() == Reason.SYNONYM;
    int[] path = tree.pathTo(node);
    double fit = -BREADTH * (named ? 0.5 : 1) * Math.log1p(tree.descendants(node));
    for (int level = 0; level < path.length - 1; level++) {
      double share = names.shareMentioned(path[level], wording);
      fit += PATH * share * share - DEPTH;
    }
    return Math.exp(fit) * audiences.fit(node, wording);
  }

  /** Adds up each category's support, and keeps its strongest reason. */
  private static final class Tally {
    private final List<Candidate> candidates = new ArrayList<>();
    private final IntIntHashMap places = new IntIntHashMap(64);

    void add(int node, double support, Reason reason, String word) {
      if (support < LEAST_SUPPORT) {
        return;
      }
      int place = places.getOrDefault(node, candidates.size());
      if (place == candidates.size()) {
        places.put(node, place);
        candidates.add(new Candidate(node, support, reason, word));
        return;
      }
      Candidate old = candidates.get(place);
      double sum =
          Math.max(old.support(), support) + WEAKER_CLUE * Math.min(old.support(), support);
      candidates.set(
          place,
          support > old.support()
              ? new Candidate(node, sum, reason, word)
              : new Candidate(node, sum, old.reason(), old.word()));
    }
  }
}
