package hyper.core.vectors.skipgram;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.stream.Stream;

/** The keys of millions of terms in one array, where strings would take five times the room. */
public final class TermKeys extends AbstractCollection<String> {
  /** No key holds one, since folding makes spaces of line ends. */
  private static final String END = "\n";

  private final StringBuilder keys = new StringBuilder();
  private int size;

  @Override
  public boolean add(String key) {
    keys.append(key).append(END);
    size++;
    return true;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public Iterator<String> iterator() {
    return Stream.iterate(0, at -> at < keys.length(), at -> keys.indexOf(END, at) + 1)
        .map(at -> keys.substring(at, keys.indexOf(END, at)))
        .iterator();
  }
}
