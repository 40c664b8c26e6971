package hyper.loaders.upload;

import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns totals into the rows of the load procedures. The rows of one pair share a batch. */
final class FindingRows implements Consumer<Finding> {
  /** A call looks each of its terms up once, and needs many pairs to keep its writers apart. */
  private static final int BATCH = 100_000;

  private final Upload upload;
  private final Map<String, Long> pairs = new LinkedHashMap<>();
  private Finding.@Nullable Key last;

  FindingRows(Upload upload) {
    this.upload = upload;
  }

  @Override
  public void accept(Finding finding) {
    LoadKind kind = LoadKind.of(finding.key().kind());
    if (last == null || !last.isSamePair(finding.key())) {
      upload.sendAt(BATCH);
      pairs.merge(kind.toString(), 1L, Long::sum);
    }
    last = finding.key();
    upload.add(kind.procedure(), row(finding));
  }

  /** How many terms or pairs of each kind were sent. */
  Map<String, Long> counts() {
    return pairs;
  }

  private static List<?> row(Finding finding) {
    return switch (finding.key().kind()) {
      case SPELLING, TERM -> List.of(finding.first());
      case CATEGORY_REDIRECT, CATEGORY, TAXONOMY -> List.of(finding.first(), finding.second());
      case LINK_LABEL, CO_HYPONYM, SIMILARITY ->
          List.of(finding.first(), finding.second(), finding.value());
      case EVIDENCE ->
          List.of(
              finding.first(),
              finding.second(),
              finding.key().pattern(),
              finding.value(),
              finding.examples().stream().map(Example::sentence).toList(),
              finding.examples().stream().map(Example::document).toList());
    };
  }
}
