package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.WordList;
import java.util.ArrayList;
import java.util.List;

/** Which categories are only for some audience, such as children or men. Thread-safe. */
final class Audiences {
  private static final double MENTIONED = 2;
  private static final double SPECIAL_NOT_MENTIONED = 0.5;
  private static final double OTHER_MENTIONED = 0.2;

  /** The bits of all audiences. */
  private static final int ALL = -1;

  private static final String SPECIAL = "special";

  private final CategoryTree tree;

  /** The words for each audience. */
  private final List<List<Topic>> words = new ArrayList<>();

  /** For each node, a bit for each audience that its name mentions. */
  private final int[] named;

  /** The bits of the audiences that a title seldom leaves unsaid. */
  private int special;

  Audiences(CategoryTree tree, Glossary glossary) {
    this.tree = tree;
    LongIntHashMap bits = new LongIntHashMap();
    int longest = 0;
    for (String line : WordList.indentedLines(Audiences.class, "audiences.txt")) {
      List<Topic> topics = new ArrayList<>();
      String[] fields = line.split(": ", 2);
      special |= fields[0].equals(SPECIAL) ? 1 << words.size() : 0;
      for (String text : fields[1].split(" ", -1)) {
        Units word = glossary.units(text);
        topics.add(new Topic(word, word.size(), glossary));
        bits.put(word.hash(), 1 << words.size());
        longest = Math.max(longest, word.size());
      }
      words.add(topics);
    }
    named = new int[tree.size()];
    for (int node = 0; node < tree.size(); node++) {
      Units name = glossary.units(tree.name(node));
      int covered = 0;
      for (int from = 0; from < name.size(); from++) {
        // The longest word counts: 女の子 (girls) are children, and 女 alone is women.
        for (int to = Math.min(name.size(), from + longest); to > Math.max(from, covered); to--) {
          if (bits.containsKey(name.hash(from, to))) {
            named[node] |= bits.get(name.hash(from, to));
            covered = to;
          }
        }
      }
    }
  }

  /** A factor for a category's support, by whether the listing names the audiences on its path. */
  double fit(int node, Wording wording) {
    double fit = 1;
    for (int step : tree.pathTo(node)) {
      if (named[step] == 0) {
        continue;
      }
      if (mentionsAny(named[step], wording)) {
        fit = MENTIONED;
      } else if (mentionsAny(ALL, wording)) {
        return OTHER_MENTIONED;
      } else if ((named[step] & ~special) == 0) {
        return SPECIAL_NOT_MENTIONED;
      }
    }
    return fit;
  }

  private boolean mentionsAny(int audiences, Wording wording) {
    for (int audience = 0; audience < words.size(); audience++) {
      if ((audiences & (1 << audience)) != 0
          && words.get(audience).stream().anyMatch(word -> word.shareIn(wording, 1) >= 1)) {
        return true;
      }
    }
    return false;
  }
}
