package hyper.spark;

import hyper.core.findings.Finding;
import java.io.Serializable;
import java.util.Comparator;
import org.apache.spark.Partitioner;

/**
 * Shares out findings by both of their terms, so the members of a very common hypernym go to all
 * tasks. One more partition stays empty: reading it runs the first stage and nothing else.
 */
final class ByPair extends Partitioner {
  private static final long serialVersionUID = 1L;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  /** The order within a task. */
  static final class KeyOrder implements Comparator<Finding>, Serializable {
    private static final long serialVersionUID = 1L;

    @Override
    public int compare(Finding one, Finding other) {
      return one.key().compareTo(other.key());
    }
  }

  private final int shares;

  ByPair(int shares) {
    this.shares = shares;
  }

  int emptyPartition() {
    return shares;
  }

  @Override
  public int numPartitions() {
    return shares + 1;
  }

  @Override
  public int getPartition(Object finding) {
    Finding.Key key = ((Finding) finding).key();
    long hash = (key.first().hashCode() * GOLDEN + key.second().hashCode()) * GOLDEN;
    return (int) ((hash >>> Integer.SIZE) % shares);
  }
}
