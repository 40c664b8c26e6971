package hyper.core.evaluation;

import hyper.core.HyperException;
import hyper.core.text.Language;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One round of a cross-validation. Over all rounds, each pair is tested once. */
public record Split(List<GoldPair> training, List<GoldPair> test) {
  private static final int FOLDS = 5;

  /** Tests each fold of the file in turn. */
  public static List<Split> byFold(List<GoldPair> pairs) {
    Map<String, List<GoldPair>> folds = groups(pairs, GoldPair::fold);
    if (folds.size() < 2 || folds.containsKey("")) {
      throw new HyperException(
          "Cross-validation by fold needs a fold in every row, and two folds or more. Add a 'fold'"
              + " column, or cross-validate by hypernym.");
    }
    return rounds(List.copyOf(folds.values()));
  }

  /** Five folds of about equal size that share no hypernym, so none can be learnt by heart. */
  public static List<Split> byHypernym(List<GoldPair> pairs, Language language) {
    List<List<GoldPair>> groups =
        new ArrayList<>(groups(pairs, pair -> language.key(pair.hypernym())).values());
    if (groups.size() < 2) {
      throw new HyperException(
          "Cross-validation by hypernym needs pairs of two hypernyms or more.");
    }
    groups.sort(Comparator.comparingInt(group -> -group.size()));
    List<List<GoldPair>> folds =
        Stream.<List<GoldPair>>generate(ArrayList::new)
            .limit(Math.min(FOLDS, groups.size()))
            .toList();
    for (List<GoldPair> group : groups) {
      folds.stream().min(Comparator.comparingInt(List::size)).orElseThrow().addAll(group);
    }
    return rounds(folds);
  }

  /** The test pairs that no chain of the is-a pairs among the training pairs gives away. */
  public List<GoldPair> outsideClosure(Language language) {
    Map<String, List<String>> parents = new HashMap<>();
    for (GoldPair pair : training) {
      if (pair.isA()) {
        parents
            .computeIfAbsent(language.key(pair.hyponym()), key -> new ArrayList<>())
            .add(language.key(pair.hypernym()));
      }
    }
    return test.stream()
        .filter(p -> !reaches(parents, language.key(p.hyponym()), language.key(p.hypernym())))
        .toList();
  }

  private static boolean reaches(Map<String, List<String>> parents, String from, String to) {
    Set<String> seen = new HashSet<>();
    Deque<String> open = new ArrayDeque<>(List.of(from));
    while (!open.isEmpty() && !seen.contains(to)) {
      parents.getOrDefault(open.pop(), List.of()).stream().filter(seen::add).forEach(open::push);
    }
    return seen.contains(to);
  }

  private static Map<String, List<GoldPair>> groups(
      List<GoldPair> pairs, Function<GoldPair, String> by) {
    return pairs.stream().collect(Collectors.groupingBy(by, TreeMap::new, Collectors.toList()));
  }

  private static List<Split> rounds(List<List<GoldPair>> folds) {
    List<Split> rounds = new ArrayList<>();
    for (int fold = 0; fold < folds.size(); fold++) {
      List<List<GoldPair>> others = new ArrayList<>(folds);
      List<GoldPair> test = others.remove(fold);
      rounds.add(new Split(others.stream().flatMap(List::stream).toList(), test));
    }
    return rounds;
  }
}
