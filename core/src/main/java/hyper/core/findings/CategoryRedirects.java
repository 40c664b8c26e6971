package hyper.core.findings;

import hyper.core.findings.Finding.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Moves the members of a redirected category to its target, and drops those of a hidden one.
 * Findings arrive in the order of their keys, so every redirect is known before the first member,
 * wherever its page stood in the source. They leave in that order too.
 */
final class CategoryRedirects {
  /** A longer chain of redirects is taken for a cycle, and is not followed. */
  private static final int MAX_CHAIN = 10;

  private final Consumer<Finding> receiver;
  private final Map<String, Finding> redirects = new HashMap<>();

  /** The categories of one term, two of which may turn out to be the same. */
  private final SortedMap<Finding.Key, Finding> categories = new TreeMap<>();

  CategoryRedirects(Consumer<Finding> receiver) {
    this.receiver = receiver;
  }

  void add(Finding finding) {
    Finding.Key key = finding.key();
    if (key.kind() == Kind.CATEGORY_REDIRECT) {
      redirects.put(key.first(), finding);
    } else if (key.kind() == Kind.CATEGORY && !redirects.isEmpty()) {
      if (!categories.isEmpty() && !categories.firstKey().first().equals(key.first())) {
        flush();
      }
      Finding moved = followed(finding);
      if (!moved.key().second().isEmpty() && !moved.key().second().equals(key.first())) {
        categories.merge(moved.key(), moved, Finding::merge);
      }
    } else {
      flush();
      receiver.accept(finding);
    }
  }

  void flush() {
    categories.values().forEach(receiver);
    categories.clear();
  }

  private Finding followed(Finding member) {
    Finding.Key key = member.key();
    Finding last = member;
    for (int steps = 0; steps <= MAX_CHAIN; steps++) {
      Finding next = redirects.get(last.key().second());
      if (next == null) {
        Finding.Key moved = new Finding.Key(Kind.CATEGORY, key.first(), last.key().second(), "", 0);
        return new Finding(
            moved,
            member.first(),
            last.second(),
            member.position(),
            member.value(),
            member.examples());
      }
      last = next;
    }
    return member;
  }
}
