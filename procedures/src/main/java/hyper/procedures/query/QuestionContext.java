package hyper.procedures.query;

import java.util.List;
import java.util.Map;

/**
 * What a curator needs to see beside a question.
 *
 * @param written whether the graph now says yes
 * @param tags and {@code classes} are those of the hyponym
 * @param members some members of the hypernym
 */
record QuestionContext(
    boolean written,
    List<String> reasons,
    List<PairEvidence.Sentence> sentences,
    List<String> tags,
    List<String> classes,
    List<String> members) {

  Map<String, Object> toMap() {
    return Map.of(
        "written", written,
        "reasons", reasons,
        "sentences", sentences.stream().map(PairEvidence.Sentence::toMap).toList(),
        "tags", tags,
        "classes", classes,
        "members", members);
  }
}
