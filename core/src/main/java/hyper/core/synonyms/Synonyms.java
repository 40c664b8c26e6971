package hyper.core.synonyms;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Edges;
import hyper.core.graph.Links;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a graph's true synonyms. Each source proposes matches, the surest source first. A match
 * joins two groups of names unless some name of one must stay apart from some name of the other, so
 * no chain of matches gets round a veto. docs/synonyms.md gives the rules.
 */
public final class Synonyms {
  /** No group grows beyond this, which keeps the work linear. */
  static final int MAX_NAMES = 16;

  private final Usage usage;
  private final Vetoes vetoes;
  private final Edges curatorMerges;
  private final Edges curatorSynonyms;

  /** For each matched term, all the names of its concept. The names share one list. */
  private final SortedMap<Integer, List<Integer>> groups = new TreeMap<>();

  /** The matches that joined groups, under both of their terms. They form a tree in each group. */
  private final Map<Integer, List<Match>> joins = new HashMap<>();

  /** The pairs that a curator has parted for good. It is asked in both orders. */
  @FunctionalInterface
  public interface Parted {
    boolean test(int term, int other);
  }

  private Synonyms(Usage usage, Vetoes vetoes, Edges curatorMerges) {
    this.usage = usage;
    this.vetoes = vetoes;
    this.curatorMerges = curatorMerges;
    curatorSynonyms = curatorMerges.reversed();
  }

  /**
   * The synonyms in the order of their terms. The graph is not changed.
   *
   * @param graph as it was loaded, with the evidence of every name still its own
   * @param curatorMerges from each term that a curator merged to its survivor. Such a term is left
   *     alone, and its survivor stays one.
   * @param useBackbone whether the backbone's own synonyms are merged
   */
  public static List<Synonym> find(
      ArrayGraph graph, Edges curatorMerges, Parted parted, boolean useBackbone) {
    Meanings meanings = new Meanings(graph, Backbone.shipped().names(graph.language()));
    Usage usage = new Usage(graph);
    Synonyms synonyms = new Synonyms(usage, new Vetoes(meanings, parted), curatorMerges);
    if (useBackbone) {
      BackboneMatches.find(meanings).forEach(synonyms::join);
    }
    Stream.of(SpellingMatches.find(graph, usage), new LabelMatches(meanings, usage).find())
        .flatMap(List::stream)
        .filter(match -> isClear(meanings, match.term(), match.other()))
        .filter(match -> isClear(meanings, match.other(), match.term()))
        .forEach(synonyms::join);
    return synonyms.list();
  }

  /** Whether the term has one sense, and no article that contradicts the other term's concept. */
  private static boolean isClear(Meanings meanings, int term, int other) {
    Optional<Concept> concept = meanings.concept(other).or(() -> meanings.concept(term));
    return !meanings.isAmbiguous(term)
        && concept.filter(meant -> meanings.isNamesake(term, meant)).isEmpty();
  }

  private void join(Match match) {
    List<Integer> first = group(match.term());
    List<Integer> second = group(match.other());
    if (!first.contains(match.other()) && mayJoin(first, second)) {
      List<Integer> joined = Stream.concat(first.stream(), second.stream()).sorted().toList();
      joined.forEach(term -> groups.put(term, joined));
      joins.computeIfAbsent(match.term(), any -> new ArrayList<>()).add(match);
      joins.computeIfAbsent(match.other(), any -> new ArrayList<>()).add(match);
    }
  }

  private List<Integer> group(int term) {
    return groups.getOrDefault(term, List.of(term));
  }

  private boolean mayJoin(List<Integer> first, List<Integer> second) {
    if (first.size() + second.size() > MAX_NAMES
        || Stream.concat(first.stream(), second.stream()).anyMatch(this::isCuratorSynonym)
        || (first.stream().anyMatch(this::isCuratorSurvivor)
            && second.stream().anyMatch(this::isCuratorSurvivor))) {
      return false;
    }
    return withCuratorSynonyms(first)
        .noneMatch(
            term -> withCuratorSynonyms(second).anyMatch(other -> vetoes.keepApart(term, other)));
  }

  private IntStream withCuratorSynonyms(List<Integer> group) {
    return group.stream()
        .flatMapToInt(
            term -> {
              Links merged = curatorSynonyms.from(term);
              return IntStream.concat(
                  IntStream.of(term), IntStream.range(0, merged.size()).map(merged::target));
            });
  }

  private boolean isCuratorSynonym(int term) {
    return curatorMerges.from(term).size() > 0;
  }

  private boolean isCuratorSurvivor(int term) {
    return curatorSynonyms.from(term).size() > 0;
  }

  private List<Synonym> list() {
    // Terms are numbered in the order of their keys, so ties go by key.
    Comparator<Integer> precedence =
        Comparator.comparing(this::isCuratorSurvivor)
            .thenComparingLong(usage::weight)
            .thenComparing(Comparator.reverseOrder());
    List<Synonym> found = new ArrayList<>();
    groups.forEach(
        (term, group) -> {
          if (term.equals(Collections.max(group, precedence))) {
            addBeyond(new Synonym(term, term, Synonym.Origin.BACKBONE, ""), term, found);
          }
        });
    found.sort(Comparator.comparingInt(Synonym::term));
    return found;
  }

  /** Walks a group's tree away from its survivor. A name is the backbone's if its whole path is. */
  private void addBeyond(Synonym reached, int previous, List<Synonym> found) {
    for (Match match : joins.getOrDefault(reached.term(), List.of())) {
      int next = match.term() == reached.term() ? match.other() : match.term();
      if (next != previous) {
        Synonym.Origin origin =
            reached.origin() == Synonym.Origin.BACKBONE ? match.origin() : reached.origin();
        String reason = origin == match.origin() ? match.reason() : reached.reason();
        Synonym synonym = new Synonym(next, reached.survivor(), origin, reason);
        found.add(synonym);
        addBeyond(synonym, reached.term(), found);
      }
    }
  }
}
