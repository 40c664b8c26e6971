package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.languages.Languages;
import hyper.core.text.Findings;
import hyper.core.text.PatternLanguage;
import hyper.core.text.ja.Japanese;
import hyper.core.work.Workers;
import hyper.loaders.mining.DryRun;
import hyper.training.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/**
 * Mining each language's standard text, against segmenting all of it before the same patterns. The
 * text is in memory and the dictionary is loaded before the clock starts.
 */
public final class MiningRace implements Race {
  private enum Side {
    HYPER,
    /** All is segmented, by the segmenter that Hyper uses. */
    EXHAUSTIVE,
    /** All is segmented, by Kuromoji as it comes. */
    KUROMOJI
  }

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Child ja = side("ja", Side.HYPER, scratch, threads);
    Child zh = side("zh", Side.HYPER, scratch, threads);
    Child en = side("en", Side.HYPER, scratch, threads);
    return List.of(
        result("ja", ja, "Kuromoji", side("ja", Side.KUROMOJI, scratch, threads)),
        result("ja", ja, "Hyper's segmenter", side("ja", Side.EXHAUSTIVE, scratch, threads)),
        result("zh", zh, "ansj", side("zh", Side.EXHAUSTIVE, scratch, threads)),
        result("en", en, "Hyper's tagger", side("en", Side.EXHAUSTIVE, scratch, threads)));
  }

  private static Child side(String code, Side side, Path scratch, int threads) throws IOException {
    return Peers.java(Peers.COMMAND, "1g", MiningRace.class, code, side, scratch, threads);
  }

  private static Result result(String code, Child ours, String segmenter, Child theirs) {
    boolean same = Peers.line(ours, 1).equals(Peers.line(theirs, 1));
    return new Result(
        "mining " + code,
        segmenter + " on all text",
        Peers.reported(ours),
        Peers.reported(theirs),
        same,
        (same ? "the same " : "not the same ") + Peers.line(ours, 1));
  }

  /** One side. It prints its seconds, and then a digest of what it found. */
  public static void main(String[] arguments) {
    Side side = Side.valueOf(arguments[1]);
    PatternLanguage language =
        side == Side.KUROMOJI
            ? Japanese.onKuromoji()
            : (PatternLanguage) Languages.of(arguments[0]);
    int threads = Integer.parseInt(arguments[3]);
    List<String> texts = Collections.synchronizedList(new ArrayList<>());
    new DryRun(language, threads, Path.of(arguments[2]))
        .read(
            DataFolder.fromEnvironment().corpus(language), document -> texts.add(document.text()));
    language.words("犬");
    Digest digest = new Digest();
    long start = System.nanoTime();
    Workers.of(threads)
        .forEach(
            texts.size(),
            i -> {
              if (side == Side.HYPER) {
                language.mine(texts.get(i), digest);
              } else {
                language.mineExhaustively(texts.get(i), digest);
              }
            });
    System.out.println(Peers.secondsSince(start));
    System.out.println(digest.count + " findings, sum " + Long.toHexString(digest.sum.sum()));
  }

  /** A sum of hashes, which does not depend on their order. */
  private static final class Digest implements Findings {
    private final LongAdder count = new LongAdder();
    private final LongAdder sum = new LongAdder();

    private void add(String... parts) {
      count.increment();
      sum.add(List.of(parts).hashCode());
    }

    @Override
    public void term(String name) {
      add(name);
    }

    @Override
    public void evidence(String hyponym, String hypernym, String pattern, String sentence) {
      add(hyponym, hypernym, pattern, sentence);
    }

    @Override
    public void coHyponyms(String term, String other) {
      add(term, other);
    }

    @Override
    public void category(String term, String category) {
      add(term, category);
    }

    @Override
    public void linkLabel(String label, String target) {
      add(label, target);
    }
  }
}
