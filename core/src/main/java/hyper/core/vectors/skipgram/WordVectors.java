package hyper.core.vectors.skipgram;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words and terms, most frequent first, each with the vector at the same index. */
public record WordVectors(List<Entry> entries, float[][] vectors) {
  /**
   * A word or a known term.
   *
   * @param count its occurrences in the corpus, those inside longer terms included
   * @param term whether it is a known term
   * @param noun whether most of its occurrences end in a noun
   */
  public record Entry(String key, long count, boolean term, boolean noun) {
    boolean isUseful() {
      return term || noun;
    }
  }

  /** The known terms and the nouns alone: no other word has a place in a taxonomy. */
  public WordVectors useful() {
    return filter(Entry::isUseful);
  }

  public WordVectors filter(Predicate<Entry> wanted) {
    int[] kept =
        IntStream.range(0, entries.size()).filter(i -> wanted.test(entries.get(i))).toArray();
    return new WordVectors(
        Arrays.stream(kept).mapToObj(entries::get).toList(),
        Arrays.stream(kept).mapToObj(i -> vectors[i]).toArray(float[][]::new));
  }

  /** Terms whose vectors were stored, and whose counts are no longer known. */
  public static WordVectors ofTerms(Map<String, float[]> vectors) {
    return new WordVectors(
        vectors.keySet().stream().map(key -> new Entry(key, 0, true, true)).toList(),
        vectors.values().toArray(float[][]::new));
  }

  public int size() {
    return entries.size();
  }

  /** The length of the vectors, or 0 if there are none. */
  public int dimensions() {
    return vectors.length == 0 ? 0 : vectors[0].length;
  }

  public Map<String, float[]> byKey() {
    Map<String, float[]> byKey = new LinkedHashMap<>();
    for (int i = 0; i < size(); i++) {
      byKey.put(entries.get(i).key, vectors[i]);
    }
    return byKey;
  }

  /** These words, followed by others. */
  public WordVectors plus(WordVectors others) {
    return new WordVectors(
        Stream.concat(entries.stream(), others.entries.stream()).toList(),
        Stream.concat(Stream.of(vectors), Stream.of(others.vectors)).toArray(float[][]::new));
  }
}
