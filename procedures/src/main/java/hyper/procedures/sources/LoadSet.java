package hyper.procedures.sources;

import com.carrotsearch.hppc.LongHashSet;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Values;
import java.util.Arrays;
import java.util.function.Predicate;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Some loads, and the test of whether a term or relationship belongs to one of them. */
public final class LoadSet {
  private static final long[] NONE = {};

  private final LongHashSet ids = new LongHashSet();

  private LoadSet(Transaction tx, Predicate<Load> wanted) {
    Load.all(tx).stream().filter(wanted).forEach(load -> ids.add(load.id()));
  }

  /** What counts in one language now: its committed loads, and all that has no source. */
  public static LoadSet committed(Transaction tx, String lang) {
    LoadSet set = new LoadSet(tx, load -> load.counts(lang));
    set.ids.add(Load.DIRECT);
    return set;
  }

  static LoadSet discarded(Transaction tx) {
    return new LoadSet(tx, load -> load.state() == Load.State.DISCARDED);
  }

  /** The loads that name a term. One that was made by hand counts as loaded directly. */
  public static long[] naming(Node term) {
    return term.getProperty(Property.NAMED_BY, null) instanceof long[] loads
        ? loads
        : new long[] {Load.DIRECT};
  }

  /** The loads that put a term in the dictionary. */
  public static long[] listing(Node term) {
    return term.getProperty(Property.LISTED_BY, null) instanceof long[] loads ? loads : NONE;
  }

  /** Records that a load names a term, and says whether it had not yet. */
  public static boolean name(Node term, long load) {
    return join(term, Property.NAMED_BY, naming(term), load);
  }

  /** Records that a load puts a term in the dictionary, and says whether it had not yet. */
  public static boolean list(Node term, long load) {
    return join(term, Property.LISTED_BY, listing(term), load);
  }

  private static boolean join(Node term, String property, long[] loads, long load) {
    for (long other : loads) {
      if (other == load) {
        return false;
      }
    }
    long[] joined = Arrays.copyOf(loads, loads.length + 1);
    joined[loads.length] = load;
    term.setProperty(property, joined);
    return true;
  }

  public boolean contains(long load) {
    return ids.contains(load);
  }

  public boolean containsAny(long[] loads) {
    for (long load : loads) {
      if (contains(load)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a relationship, or a node other than a term, came with one of these loads. */
  public boolean owns(Entity entity) {
    return contains(Values.whole(entity, Property.LOAD));
  }

  public boolean isSameAs(LoadSet other) {
    return ids.equals(other.ids);
  }

  boolean isEmpty() {
    return ids.isEmpty();
  }

  long[] removeFrom(long[] loads) {
    return Arrays.stream(loads).filter(load -> !contains(load)).toArray();
  }
}
