package hyper.benchmarks.corpus;

import com.carrotsearch.hppc.LongDoubleHashMap;
import com.carrotsearch.hppc.LongHashSet;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.projection.KnownPairs;
import hyper.core.text.Findings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * Patterns learnt from known is-a pairs, after Snow, Jurafsky and Ng (2004), over tokens in place
 * of dependency paths. A pattern is the few tokens between two terms, alone or with the next token.
 * As in that paper, two known terms that are no known pair count against it.
 */
public final class LearntPatterns {
  private static final int MAX_GAP = 4;
  private static final int MIN_SUPPORT = 5;

  /** So many more unknown pairs are assumed, which holds rare patterns back. */
  private static final int SMOOTHING = 10;

  private final Sentences corpus;

  /** For each matched pair, the chance that all its patterns are wrong. */
  private final LongDoubleHashMap doubt = new LongDoubleHashMap();

  /** Two names. */
  public record Pair(String hyponym, String hypernym) {
    public Stream<String> names() {
      return Stream.of(hyponym, hypernym);
    }
  }

  public LearntPatterns(Sentences corpus, List<Pair> seeds) {
    this.corpus = corpus;
    LongHashSet known = new LongHashSet();
    seeds.forEach(seed -> known.add(id(seed.hyponym, seed.hypernym)));

    Map<String, LongHashSet> matches = new HashMap<>();
    scan(
        known::contains,
        (text, id) -> matches.computeIfAbsent(text, t -> new LongHashSet()).add(id));
    matches.values().removeIf(pairs -> pairs.size() < MIN_SUPPORT);
    scan(
        id -> true,
        (text, id) -> {
          LongHashSet pairs = matches.get(text);
          if (pairs != null) {
            pairs.add(id);
          }
        });
    matches.values().forEach(pairs -> learn(pairs, known));
  }

  /** The pairs to learn from: the closure of a graph's seeds, and its articles' first sentences. */
  public static List<Pair> seeds(EvidenceGraph graph) {
    KnownPairs given = KnownPairs.given(graph);
    List<Pair> seeds = new ArrayList<>();
    for (int term = 0; term < graph.size(); term++) {
      Links ancestors = given.ancestors(term);
      for (int i = 0; i < ancestors.size(); i++) {
        seeds.add(new Pair(graph.key(term), graph.key(ancestors.target(i))));
      }
      for (Evidence evidence : graph.evidence(term)) {
        if (evidence.pattern().equals(Findings.DEFINITION)) {
          seeds.add(new Pair(graph.key(term), graph.key(evidence.hypernym())));
        }
      }
    }
    return seeds;
  }

  /** The chance that one of the pair's patterns is right. */
  public double score(String hyponym, String hypernym) {
    return 1 - doubt.getOrDefault(id(hyponym, hypernym), 1);
  }

  private void learn(LongHashSet pairs, LongHashSet known) {
    long[] ids = pairs.toArray();
    double precision =
        (double) Arrays.stream(ids).filter(known::contains).count() / (ids.length + SMOOTHING);
    for (long id : ids) {
      doubt.put(id, doubt.getOrDefault(id, 1) * (1 - precision));
    }
  }

  /** Visits each pattern of each wanted pair of terms that stand near each other. */
  private void scan(LongPredicate wanted, BiConsumer<String, Long> visitor) {
    for (int[] words : corpus.all()) {
      for (int i = 0; i < words.length; i++) {
        int end = corpus.token(words[i]).term() ? Math.min(words.length, i + MAX_GAP + 2) : 0;
        for (int j = i + 1; j < end; j++) {
          if (corpus.token(words[j]).term() && words[i] != words[j]) {
            visit(words, i, j, wanted, visitor);
            visit(words, j, i, wanted, visitor);
          }
        }
      }
    }
  }

  private void visit(
      int[] words, int x, int y, LongPredicate wanted, BiConsumer<String, Long> visitor) {
    long id = id(words[x], words[y]);
    if (!wanted.test(id)) {
      return;
    }
    int last = Math.max(x, y);
    StringJoiner text = new StringJoiner(" ");
    for (int i = Math.min(x, y); i <= last; i++) {
      text.add(i == x ? "X" : i == y ? "Y" : corpus.token(words[i]).text());
    }
    visitor.accept(text.toString(), id);
    if (last + 1 < words.length) {
      visitor.accept(text.add(corpus.token(words[last + 1]).text()).toString(), id);
    }
  }

  private long id(String hyponym, String hypernym) {
    return id(corpus.find(hyponym), corpus.find(hypernym));
  }

  private static long id(int hyponym, int hypernym) {
    return (long) hyponym << Integer.SIZE | Integer.toUnsignedLong(hypernym);
  }
}
