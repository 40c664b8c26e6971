package hyper.loaders.upload;

import hyper.core.findings.FindingCollector;
import hyper.core.text.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sends each term's first vector, which in a vector file is that of its commonest spelling. */
public final class VectorRows {
  private static final int NUMBERS_IN_BATCH = 500_000;
  private static final int MAX_BATCH = 10_000;

  private final Upload upload;
  private final Language language;
  private final Set<String> keys = new HashSet<>();

  public VectorRows(Upload upload, Language language) {
    this.upload = upload;
    this.language = language;
  }

  /** Says whether the vector was taken. */
  public boolean add(String word, float[] vector) {
    String key = word.length() > FindingCollector.MAX_TERM ? "" : language.key(word);
    if (key.isEmpty() || !keys.add(key)) {
      return false;
    }
    upload.add(LoadKind.VECTORS.procedure(), List.of(word, vector));
    upload.sendAt(Math.min(MAX_BATCH, NUMBERS_IN_BATCH / vector.length));
    return true;
  }

  public Map<String, Long> counts() {
    return Map.of(LoadKind.VECTORS.toString(), (long) keys.size());
  }
}
