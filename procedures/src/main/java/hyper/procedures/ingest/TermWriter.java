package hyper.procedures.ingest;

import hyper.procedures.store.Ids;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Property;
import hyper.procedures.store.TermNodes;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Transaction;

/** Finds or creates the nodes of one call's terms, and records that the load names them. */
final class TermWriter {
  /** Calls with fewer terms are seldom one of many. */
  private static final int MANY = 1000;

  private final LoadTarget target;
  private final RowTerms terms;
  private final @Nullable NodeIdCache nodeIds;
  private final long[] nodes;
  private final boolean[] isNew;

  /** Does more to a term's node, given the term's number, and says whether it added something. */
  interface Action extends BiPredicate<Node, Integer> {}

  TermWriter(LoadTarget target, RowTerms terms) {
    this.target = target;
    this.terms = terms;
    nodeIds = NodeIdCache.of(target.tx(), terms.size() >= MANY);
    nodes = new long[terms.size()];
    isNew = new boolean[terms.size()];
  }

  /** Writes every term, with the action for its transaction, and counts what the actions added. */
  long write(Function<Transaction, Action> actions) {
    return target
        .writers()
        .changeNodes(
            terms.size(),
            (tx, part) -> {
              TermNodes stored = new TermNodes(tx, target.mapping(), target.lang());
              LoadSet committed = LoadSet.committed(tx, target.lang());
              Action action = actions.apply(tx);
              long added = 0;
              for (int term : part) {
                added += action.test(named(stored, committed, term), term) ? 1 : 0;
              }
              return added;
            });
  }

  /** The id of a written term's node. */
  long node(int term) {
    return nodes[term];
  }

  long newTerms() {
    return IntStream.range(0, isNew.length).filter(term -> isNew[term]).count();
  }

  private Node named(TermNodes stored, LoadSet committed, int term) {
    String key = terms.key(term);
    long guess = nodeIds == null ? NodeIdCache.UNKNOWN : nodeIds.guess(key);
    Optional<Node> guessed =
        guess == NodeIdCache.UNKNOWN ? Optional.empty() : stored.at(guess, key);
    Optional<Node> found = guessed.or(() -> stored.find(key));
    Node node = found.orElseGet(() -> stored.create(terms.name(term), key, target.id()));
    if (found.isPresent()) {
      stored.tx().acquireWriteLock(node);
      long[] naming = LoadSet.naming(node);
      if (LoadSet.name(node, naming, target.id()) && !committed.containsAny(naming)) {
        // Its spelling came from a result or an unfinished load, so this is the first to count.
        node.setProperty(Property.NAME, terms.name(term));
      }
    }
    isNew[term] = found.isEmpty();
    nodes[term] = Ids.of(node);
    if (nodeIds != null && guessed.isEmpty()) {
      nodeIds.remember(key, nodes[term]);
    }
    return node;
  }
}
