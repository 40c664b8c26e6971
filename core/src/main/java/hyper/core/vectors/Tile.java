package hyper.core.vectors;

/**
 * Four rows of one matrix against some rows of another, with a cell for each pair. A row that is
 * loaded once then serves four pairs or more. A row may be named twice.
 */
public final class Tile {
  /** So many inputs and their sums fit in the registers of any processor. */
  public static final int INPUTS = 4;

  /** Rows are a multiple of this long, the widest register's length. */
  public static final int ROW_MULTIPLE = 16;

  /** Where each input's row starts. */
  public final int[] inputRows = new int[INPUTS];

  /** Where each output's row starts. */
  public final int[] outputRows;

  public final float[] boosts = new float[INPUTS];

  /** How much each cell counts as a true pair. A cell is at {@code INPUTS * output + input}. */
  public final float[] pulls;

  /** How much each cell counts in all, as a true pair or as noise. */
  public final float[] weights;

  /** Each cell's dot product, and then its step. */
  final float[] cells;

  final float[] inputs;
  final float[] outputs;
  final int length;

  /** Keeps the compiler from dropping the loads of {@link #fetch}. */
  int fetched;

  /** A tile of an even number of outputs, over two matrices with rows of this length. */
  public Tile(float[] inputs, float[] outputs, int length, int outputCount) {
    this.inputs = inputs;
    this.outputs = outputs;
    this.length = length;
    this.outputRows = new int[outputCount];
    // A register may be stored over the end of the last cells.
    this.cells = new float[INPUTS * outputCount + ROW_MULTIPLE];
    this.pulls = new float[cells.length];
    this.weights = new float[cells.length];
  }

  /**
   * Reads a float from each cache line of each row. Java has no prefetch, but loads with no work
   * between them wait for memory side by side.
   */
  void fetch() {
    fetched = fetch(outputs, outputRows) + fetch(inputs, inputRows);
  }

  private int fetch(float[] matrix, int[] rows) {
    int sum = 0;
    for (int i = 0; i < length; i += ROW_MULTIPLE) {
      for (int row : rows) {
        sum += Float.floatToRawIntBits(matrix[row + i]);
      }
    }
    return sum;
  }
}
