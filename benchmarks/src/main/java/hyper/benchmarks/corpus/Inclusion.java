package hyper.benchmarks.corpus;

import com.carrotsearch.hppc.IntFloatHashMap;
import com.carrotsearch.hppc.cursors.IntFloatCursor;
import java.util.Arrays;

/**
 * Lenci and Benotto's invCL (2012): a hyponym's contexts are among its hypernym's, and not the
 * other way round. Contexts are the nearby content words, weighted by positive mutual information.
 */
public final class Inclusion {
  private static final int WINDOW = 3;

  private final Sentences corpus;
  private final IntFloatHashMap[] contexts;

  public Inclusion(Sentences corpus) {
    this.corpus = corpus;
    contexts = new IntFloatHashMap[corpus.tokenCount()];
    Arrays.setAll(contexts, token -> new IntFloatHashMap());
    double[] totals = new double[contexts.length];
    for (int[] sentence : corpus.all()) {
      int[] words = Arrays.stream(sentence).filter(t -> corpus.token(t).content()).toArray();
      for (int i = 0; i < words.length; i++) {
        for (int j = Math.max(0, i - WINDOW); j < i; j++) {
          count(words[i], words[j], totals);
          count(words[j], words[i], totals);
        }
      }
    }
    double total = Arrays.stream(totals).sum();
    for (int term = 0; term < contexts.length; term++) {
      for (IntFloatCursor context : contexts[term]) {
        double lift = context.value * total / (totals[term] * totals[context.key]);
        contexts[term].indexReplace(context.index, (float) Math.max(0, Math.log(lift)));
      }
    }
  }

  private void count(int word, int context, double[] totals) {
    totals[word]++;
    if (corpus.token(word).term()) {
      contexts[word].addTo(context, 1);
    }
  }

  /** √(CL(x, y) · (1 − CL(y, x))), or 0 if a term never occurs. */
  public double score(String hyponym, String hypernym) {
    int x = corpus.find(hyponym);
    int y = corpus.find(hypernym);
    return x == Sentences.ABSENT || y == Sentences.ABSENT
        ? 0
        : Math.sqrt(included(x, y) * (1 - included(y, x)));
  }

  /** Clarke's measure CL: the share of one term's context weight that the other has too. */
  private double included(int term, int other) {
    double shared = 0;
    double all = 0;
    for (IntFloatCursor context : contexts[term]) {
      shared += Math.min(context.value, contexts[other].get(context.key));
      all += context.value;
    }
    return all == 0 ? 0 : shared / all;
  }
}
