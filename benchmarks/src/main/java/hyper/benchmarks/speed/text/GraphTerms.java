package hyper.benchmarks.speed.text;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.findings.Finding;
import hyper.core.text.Language;
import hyper.core.vectors.skipgram.TermKeys;

/** The terms that a graph would hold, each once, for training vectors without a database. */
final class GraphTerms {
  private final Language language;
  private final TermKeys keys = new TermKeys();
  private final LongHashSet seen = new LongHashSet();

  GraphTerms(Language language) {
    this.language = language;
  }

  void add(Finding total) {
    addKey(total.key().first());
    addKey(total.key().second());
  }

  void add(String name, String other) {
    addKey(language.key(name));
    addKey(language.key(other));
  }

  private void addKey(String key) {
    long hash = 0;
    for (int i = 0; i < key.length(); i++) {
      hash = (hash + key.charAt(i)) * 0x9e3779b97f4a7c15L;
    }
    if (!key.isEmpty() && seen.add(hash)) {
      keys.add(key);
    }
  }

  TermKeys keys() {
    return keys;
  }
}
