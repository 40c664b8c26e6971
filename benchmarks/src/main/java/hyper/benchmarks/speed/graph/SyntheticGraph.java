package hyper.benchmarks.speed.graph;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.LongHashSet;
import hyper.core.text.Findings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * A made-up Japanese graph of any size, the same each time. One term in twenty is a class, and the
 * classes' sizes follow Zipf's law. A term's evidence names its class, that class's class, and
 * others by chance; most of its similar terms share its class. A third of the names end with their
 * class's name.
 */
final class SyntheticGraph {
  private static final int TERMS_A_CLASS = 20;
  private static final int ROOTS = 10;
  private static final String LETTERS =
      "山川田中村本野原島高松小林大石井上森木岡宮崎北南東西京都国学院寺社花鳥魚草茶酒米糸紙金銀鉄火水風雪月星海空道橋門城館堂園車船楽画書歌神王武文化";
  private static final List<String> PATTERNS = List.of("など", "などの", "のような", "という", "の一種");

  private final String[] names;
  private final int[] classOf;
  private final int classes;
  private final double evidenceATerm;
  private final double similarATerm;

  SyntheticGraph(int terms, long evidence, long similar) {
    names = new String[terms];
    classOf = new int[terms];
    classes = Math.max(ROOTS + 1, terms / TERMS_A_CLASS);
    evidenceATerm = (double) evidence / terms;
    similarATerm = (double) similar / terms;
    SplittableRandom random = new SplittableRandom(1);
    Set<String> taken = new HashSet<>();
    for (int term = 0; term < terms; term++) {
      classOf[term] = term < ROOTS ? term : zipf(Math.min(term, classes), random);
      String head = term >= classes && random.nextInt(3) == 0 ? names[classOf[term]] : "";
      StringBuilder name = new StringBuilder();
      while (name.length() < 2 || !taken.add(name + head)) {
        name.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
      }
      names[term] = name + head;
    }
  }

  /** With as many edges a term as Akiba and Sakai had: 5 and 10 million for 1.3 million terms. */
  static SyntheticGraph likeThePapers(int terms) {
    return new SyntheticGraph(terms, terms * 50L / 13, terms * 100L / 13);
  }

  int size() {
    return names.length;
  }

  String name(int term) {
    return names[term];
  }

  /** Rows of hyponym, hypernym, pattern and count, one for each pair. */
  void evidence(Consumer<List<Object>> rows) {
    SplittableRandom random = new SplittableRandom(2);
    for (int term = 0; term < names.length; term++) {
      IntHashSet seen = IntHashSet.from(term);
      for (int i = 0; seen.size() <= share(evidenceATerm, term); i++) {
        int hypernym =
            switch (i) {
              case 0 -> classOf[term];
              case 1 -> classOf[classOf[term]];
              default -> zipf(classes, random);
            };
        String pattern =
            i == 0 && random.nextBoolean()
                ? Findings.DEFINITION
                : PATTERNS.get(random.nextInt(PATTERNS.size()));
        long count = pattern.equals(Findings.DEFINITION) ? 1 : 1 + zipf(i == 0 ? 40 : 4, random);
        if (seen.add(hypernym)) {
          rows.accept(List.of(names[term], names[hypernym], pattern, count));
        }
      }
    }
  }

  /** Rows of two terms and their similarity, one for each pair. */
  void similarity(Consumer<List<Object>> rows) {
    int[] starts = new int[classes + 1];
    for (int own : classOf) {
      starts[own + 1]++;
    }
    for (int own = 0; own < classes; own++) {
      starts[own + 1] += starts[own];
    }
    int[] members = new int[names.length];
    int[] next = starts.clone();
    for (int term = 0; term < names.length; term++) {
      members[next[classOf[term]]++] = term;
    }
    SplittableRandom random = new SplittableRandom(3);
    LongHashSet seen = new LongHashSet();
    for (int term = 0; term < names.length; term++) {
      int own = classOf[term];
      for (int left = share(similarATerm, term); left > 0; ) {
        int other =
            random.nextInt(4) == 0
                ? random.nextInt(names.length)
                : members[random.nextInt(starts[own], starts[own + 1])];
        if (other != term
            && seen.add((long) Math.min(term, other) << Integer.SIZE | Math.max(term, other))) {
          rows.accept(List.of(names[term], names[other], random.nextInt(3000, 9500) / 1e4));
          left--;
        }
      }
    }
  }

  /** Writes rows as a table without a header. */
  static Path write(Path file, Consumer<Consumer<List<Object>>> rows) throws IOException {
    try (PrintWriter out = new PrintWriter(file.toFile(), StandardCharsets.UTF_8)) {
      rows.accept(
          row -> out.println(String.join("\t", row.stream().map(String::valueOf).toList())));
    }
    return file;
  }

  /** A term's whole part of an average, such that the parts add up. */
  private static int share(double average, int term) {
    return (int) (Math.round(average * (term + 1)) - Math.round(average * term));
  }

  private static int zipf(int bound, SplittableRandom random) {
    return (int) Math.pow(bound + 1.0, random.nextDouble()) - 1;
  }
}
