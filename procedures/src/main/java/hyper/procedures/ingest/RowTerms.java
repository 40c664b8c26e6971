package hyper.procedures.ingest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The terms that rows name, numbered from 0. Each has the first spelling that was given. */
final class RowTerms {
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();

  /** The number of the term with this key. For a known key nothing changes, so threads may ask. */
  int number(String name, String key) {
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    numbers.put(key, keys.size());
    names.add(name.equals(key) ? key : name.strip());
    keys.add(key);
    return keys.size() - 1;
  }

  int size() {
    return keys.size();
  }

  String name(int term) {
    return names.get(term);
  }

  String key(int term) {
    return keys.get(term);
  }
}
