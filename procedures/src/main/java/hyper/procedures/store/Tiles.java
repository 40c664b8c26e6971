package hyper.procedures.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Deals out changes to pairs of nodes, so that no two writers have the same node at a time. The
 * nodes are cut into groups by their numbers, and a tile holds the changes between two groups. A
 * writer gets a batch from a tile whose groups are both free.
 */
final class Tiles {
  /** Neo4j's cost for a change grows with its transaction, and below this the commits cost more. */
  static final int BATCH = 1000;

  private static final int GROUPS_FOR_A_WRITER = 4;

  private final List<Tile> tiles = new ArrayList<>();
  private final BitSet busy = new BitSet();

  /** Some changes by their numbers, and the groups that they keep busy. */
  record Batch(int[] changes, int group, int otherGroup) {}

  private static final class Tile {
    private final Batch all;
    private int dealt;

    Tile(Batch all) {
      this.all = all;
    }

    int left() {
      return all.changes().length - dealt;
    }

    Batch deal() {
      int from = dealt;
      dealt += left() / Math.max(1, Math.round((float) left() / BATCH));
      return new Batch(
          Arrays.copyOfRange(all.changes(), from, dealt), all.group(), all.otherGroup());
    }
  }

  /** Tiles the changes numbered from 0, given the numbers of the two nodes of each. */
  Tiles(int changes, IntToLongFunction one, IntToLongFunction other, int writers) {
    LongSummaryStatistics nodes =
        LongStream.concat(
                IntStream.range(0, changes).mapToLong(one),
                IntStream.range(0, changes).mapToLong(other))
            .summaryStatistics();
    // With more groups than this, the tiles would be smaller than a batch.
    int groups =
        Math.max(
            1, Math.min(GROUPS_FOR_A_WRITER * writers, (int) Math.sqrt(2.0 * changes / BATCH)));
    LongToIntFunction group =
        node -> (int) ((node - nodes.getMin()) * groups / (nodes.getMax() - nodes.getMin() + 1));
    IntStream.Builder[] members = new IntStream.Builder[groups * groups];
    Arrays.setAll(members, tile -> IntStream.builder());
    for (int change = 0; change < changes; change++) {
      int a = group.applyAsInt(one.applyAsLong(change));
      int b = group.applyAsInt(other.applyAsLong(change));
      members[Math.min(a, b) * groups + Math.max(a, b)].add(change);
    }
    for (int tile = 0; tile < members.length; tile++) {
      tiles.add(new Tile(new Batch(members[tile].build().toArray(), tile / groups, tile % groups)));
    }
  }

  /** A batch from the fullest tile that is free, so that no tile is left alone at the end. */
  Optional<Batch> take() {
    Optional<Batch> batch =
        tiles.stream()
            .filter(tile -> tile.left() > 0)
            .filter(tile -> !busy.get(tile.all.group()) && !busy.get(tile.all.otherGroup()))
            .max(Comparator.comparingInt(Tile::left))
            .map(Tile::deal);
    batch.ifPresent(taken -> mark(taken, true));
    return batch;
  }

  /** Frees the groups of a batch that has been written. */
  void finish(Batch batch) {
    mark(batch, false);
  }

  private void mark(Batch batch, boolean isBusy) {
    busy.set(batch.group(), isBusy);
    busy.set(batch.otherGroup(), isBusy);
  }
}
