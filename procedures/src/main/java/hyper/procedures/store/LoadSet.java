package hyper.procedures.store;

import com.carrotsearch.hppc.LongHashSet;
import java.util.Arrays;
import java.util.List;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Some loads, and the test of whether a term or relationship belongs to one of them. */
public final class LoadSet {
  private static final long[] NONE = {};

  private final LongHashSet ids;
  private final boolean everyLoad;
  private final boolean trusting;

  private LoadSet(LongHashSet ids, boolean everyLoad, boolean trusting) {
    this.ids = ids;
    this.everyLoad = everyLoad;
    this.trusting = trusting;
  }

  /** What counts in one language now: its committed loads, and all that has no source. */
  public static LoadSet committed(Transaction tx, String lang) {
    List<Load> loads =
        Load.all(tx).stream().filter(load -> load.source().lang().equals(lang)).toList();
    LongHashSet ids = ids(loads, Load.State.COMMITTED);
    boolean everyLoad = ids.size() == loads.size();
    ids.add(Load.DIRECT);
    return new LoadSet(ids, everyLoad, false);
  }

  public static LoadSet of(List<Load> committed) {
    return new LoadSet(ids(committed, Load.State.COMMITTED), false, false);
  }

  public static LoadSet discarded(Transaction tx) {
    return new LoadSet(ids(Load.all(tx), Load.State.DISCARDED), false, false);
  }

  private static LongHashSet ids(List<Load> loads, Load.State state) {
    return LongHashSet.from(
        loads.stream().filter(load -> load.state() == state).mapToLong(Load::id).toArray());
  }

  /** Whether no load of the language is open or waits to be swept. */
  public boolean isEveryLoad() {
    return everyLoad;
  }

  /**
   * The same set, which {@link #owns} everything without reading it. That is right if it {@link
   * #isEveryLoad}, and until another load begins.
   */
  public LoadSet trusting() {
    return new LoadSet(ids, everyLoad, true);
  }

  /** The loads that name a term. One that was made by hand counts as loaded directly. */
  public static long[] naming(Entity term) {
    return term.getProperty(Property.NAMED_BY, null) instanceof long[] loads
        ? loads
        : new long[] {Load.DIRECT};
  }

  /** The loads that put a term in the dictionary. */
  public static long[] listing(Node term) {
    return term.getProperty(Property.LISTED_BY, null) instanceof long[] loads ? loads : NONE;
  }

  /** Records that a load names a term, and says whether it had not yet. */
  public static boolean name(Entity term, long load) {
    return name(term, naming(term), load);
  }

  /** The same, given the loads that name it so far. */
  public static boolean name(Entity term, long[] naming, long load) {
    return join(term, Property.NAMED_BY, naming, load);
  }

  /** Records that a load puts a term in the dictionary, and says whether it had not yet. */
  public static boolean list(Node term, long load) {
    return join(term, Property.LISTED_BY, listing(term), load);
  }

  private static boolean join(Entity term, String property, long[] loads, long load) {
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
    return trusting || contains(Values.whole(entity, Property.LOAD));
  }

  public boolean isEmpty() {
    return ids.isEmpty();
  }

  public long[] removeFrom(long[] loads) {
    return Arrays.stream(loads).filter(load -> !contains(load)).toArray();
  }
}
