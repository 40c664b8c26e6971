package hyper.core.graph;

import com.carrotsearch.hppc.FloatArrayList;
import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;

/** Weighted directed edges in compressed rows: all of one source's edges lie together. */
public final class Edges {
  private final int[] starts;
  private final long[] links;

  private Edges(int[] starts, long[] links) {
    this.starts = starts;
    this.links = links;
  }

  /** The links of each source in turn. */
  public static Edges ofRows(List<Links> rows) {
    int[] starts = new int[rows.size() + 1];
    for (int row = 0; row < rows.size(); row++) {
      starts[row + 1] = starts[row] + rows.get(row).size();
    }
    long[] links = new long[starts[rows.size()]];
    for (int row = 0; row < rows.size(); row++) {
      rows.get(row).copyTo(links, starts[row]);
    }
    return new Edges(starts, links);
  }

  /** A builder in which the largest of parallel edges stands. */
  public static Builder keepingLargest() {
    return new Builder(false);
  }

  /** A builder that combines parallel edges as the relation does. */
  public static Builder of(Relation relation) {
    return new Builder(relation.isCounted());
  }

  public int size() {
    return links.length;
  }

  /** The edges that leave a source. */
  public Links from(int source) {
    return source + 1 >= starts.length || starts[source] == starts[source + 1]
        ? Links.NONE
        : new Links(links, starts[source], starts[source + 1]);
  }

  /** Visits every edge, by source and then by target. */
  public void forEach(Visitor visitor) {
    for (int source = 0; source + 1 < starts.length; source++) {
      for (int edge = starts[source]; edge < starts[source + 1]; edge++) {
        visitor.visit(source, Links.targetIn(links[edge]), Links.valueIn(links[edge]));
      }
    }
  }

  public Edges reversed() {
    Builder builder = keepingLargest();
    forEach((source, target, value) -> builder.add(target, source, value));
    return builder.build();
  }

  /** Receives edges. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int source, int target, float value);
  }

  /** Collects edges in any order. The result does not depend on that order. */
  public static final class Builder {
    private final boolean summing;
    private final IntArrayList sources = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final FloatArrayList values = new FloatArrayList();

    private Builder(boolean summing) {
      this.summing = summing;
    }

    public Builder add(int source, int target, float value) {
      sources.add(source);
      targets.add(target);
      values.add(value);
      return this;
    }

    /** Gives the ends of the edges added so far new numbers. */
    Builder renumber(int[] numbers) {
      for (int i = 0; i < sources.size(); i++) {
        sources.set(i, numbers[sources.get(i)]);
        targets.set(i, numbers[targets.get(i)]);
      }
      return this;
    }

    public Edges build() {
      int count = sources.size();
      int rows = Arrays.stream(sources.buffer, 0, count).max().orElse(-1) + 1;
      int[] starts = new int[rows + 1];
      for (int i = 0; i < count; i++) {
        starts[sources.get(i) + 1]++;
      }
      for (int row = 0; row < rows; row++) {
        starts[row + 1] += starts[row];
      }
      long[] links = new long[count];
      int[] next = starts.clone();
      for (int i = 0; i < count; i++) {
        links[next[sources.get(i)]++] = Links.pack(targets.get(i), values.get(i));
      }
      return combine(starts, links);
    }

    /** Orders each row, and joins its parallel edges in place. */
    private Edges combine(int[] starts, long[] links) {
      int[] rowStarts = new int[starts.length];
      int size = 0;
      for (int row = 0; row + 1 < starts.length; row++) {
        Arrays.sort(links, starts[row], starts[row + 1]);
        for (int i = starts[row]; i < starts[row + 1]; i++) {
          int target = Links.targetIn(links[i]);
          if (size > rowStarts[row] && Links.targetIn(links[size - 1]) == target) {
            float earlier = Links.valueIn(links[size - 1]);
            float value = Links.valueIn(links[i]);
            links[size - 1] =
                Links.pack(target, summing ? earlier + value : Math.max(earlier, value));
          } else {
            links[size++] = links[i];
          }
        }
        rowStarts[row + 1] = size;
      }
      return new Edges(rowStarts, size == links.length ? links : Arrays.copyOf(links, size));
    }
  }
}
