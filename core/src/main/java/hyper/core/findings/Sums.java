package hyper.core.findings;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds up findings that arrive in the order of their keys, to one for each pair and pattern. It
 * needs all the findings of a pair and no others, so pairs can be shared out among machines.
 */
public final class Sums {
  private final Merging passages;
  private final Merging repeats;

  public Sums(Consumer<Finding> receiver) {
    passages = new Merging(receiver);
    repeats = new Merging(finding -> passages.add(finding.withoutPassage()));
  }

  public void add(Finding finding) {
    repeats.add(finding);
  }

  /** Hands over the last sum. */
  public void finish() {
    repeats.flush();
    passages.flush();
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
