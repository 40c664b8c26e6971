package hyper.core.vectors.skipgram;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Words and terms, most frequent first, each with the vector at the same index. */
public record WordVectors(List<Entry> entries, float[][] vectors) {
  /**
   * A word or a known term.
   *
   * @param count its occurrences in the corpus, those inside longer terms included
   * @param term whether it is a known term
   * @param noun whether most of its occurrences end in a noun
   */
  public record Entry(String key, long count, boolean term, boolean noun) {}

  /** The known terms and the nouns alone: no other word has a place in a taxonomy. */
  public WordVectors useful() {
    int[] kept =
        IntStream.range(0, entries.size())
            .filter(i -> entries.get(i).term || entries.get(i).noun)
            .toArray();
    return new WordVectors(
        Arrays.stream(kept).mapToObj(entries::get).toList(),
        Arrays.stream(kept).mapToObj(i -> vectors[i]).toArray(float[][]::new));
  }
}
