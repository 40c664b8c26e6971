package hyper.core.findings;

import hyper.core.findings.Finding.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns findings that arrive in the order of their keys into totals: one for each pair and pattern,
 * with every term spelt as the source first spelt it. A title keeps its own spelling.
 */
public final class Totals {
  private final Consumer<Finding> receiver;
  private final Merging passages = new Merging(this::total);
  private final Merging repeats = new Merging(finding -> passages.add(finding.withoutPassage()));

  /** Only terms with several spellings are held, and those are few. */
  private final Map<String, String> spellings = new HashMap<>();

  public Totals(Consumer<Finding> receiver) {
    this.receiver = receiver;
  }

  public void add(Finding finding) {
    repeats.add(finding);
  }

  /** Hands over the last total. */
  public void finish() {
    repeats.flush();
    passages.flush();
  }

  private void total(Finding finding) {
    Finding.Key key = finding.key();
    if (key.kind() == Kind.SPELLING) {
      if (finding.value() > 1) {
        spellings.put(key.first(), finding.first());
      }
    } else if (key.kind() == Kind.TERM) {
      receiver.accept(finding);
    } else {
      receiver.accept(
          new Finding(
              key,
              spellings.getOrDefault(key.first(), finding.first()),
              spellings.getOrDefault(key.second(), finding.second()),
              finding.position(),
              finding.value(),
              finding.examples()));
    }
  }

  /** Merges each run of findings with one key. */
  private static final class Merging {
    private final Consumer<Finding> next;
    private @Nullable Finding current;

    Merging(Consumer<Finding> next) {
      this.next = next;
    }

    void add(Finding finding) {
      if (current != null && current.key().equals(finding.key())) {
        current = current.merge(finding);
      } else {
        flush();
        current = finding;
      }
    }

    void flush() {
      if (current != null) {
        next.accept(current);
        current = null;
      }
    }
  }
}
