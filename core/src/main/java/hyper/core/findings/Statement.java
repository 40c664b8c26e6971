package hyper.core.findings;

import java.util.List;

/**
 * What one row or one match says, with its terms as they are spelt there.
 *
 * @param value a count or a similarity
 * @param documents where each of the sentences stands
 */
public record Statement(
    String first,
    String second,
    String pattern,
    double value,
    List<String> sentences,
    List<String> documents) {

  public static Statement of(String first, String second, double value) {
    return new Statement(first, second, "", value, List.of(), List.of());
  }
}
