package hyper.core.findings;

import hyper.core.findings.Finding.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Turns findings that arrive in the order of their keys into totals: one for each pair and pattern,
 * with every term spelt as the source first spelt it. A title keeps its own spelling, and a
 * redirected category gives way to its target.
 */
public final class Totals {
  private final Consumer<Finding> receiver;
  private final CategoryRedirects redirects = new CategoryRedirects(this::total);
  private final Sums sums = new Sums(redirects::add);

  /** Only terms with several spellings are held, and those are few. */
  private final Map<String, String> spellings = new HashMap<>();

  public Totals(Consumer<Finding> receiver) {
    this.receiver = receiver;
  }

  public void add(Finding finding) {
    sums.add(finding);
  }

  /** Hands over the last total. */
  public void finish() {
    sums.finish();
    redirects.flush();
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
}
