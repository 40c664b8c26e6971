package hyper.procedures.ingest;

import hyper.core.findings.Finding;
import hyper.procedures.store.Property;
import hyper.procedures.store.PropertySetter;
import hyper.procedures.store.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.neo4j.graphdb.Relationship;

/**
 * The evidence for one pair: a count for each pattern, and a few sentences with their documents.
 */
final class EvidenceRecord {
  private static final int MAX_EXAMPLES = 3;
  private static final String UNNAMED_PATTERN = "unnamed";

  private final Map<String, Double> counts = new TreeMap<>();
  private final Map<String, String> examples = new LinkedHashMap<>();

  private EvidenceRecord() {}

  static Optional<EvidenceRecord> of(InputRow row) {
    double count = row.count("count");
    EvidenceRecord sightings = new EvidenceRecord();
    sightings.counts.put(row.text("pattern", UNNAMED_PATTERN), count);
    sightings.addExamples(row.texts("examples"), row.texts("documents"));
    return count == 0 ? Optional.empty() : Optional.of(sightings);
  }

  static EvidenceRecord of(Finding finding) {
    EvidenceRecord record = new EvidenceRecord();
    record.counts.put(finding.key().pattern(), finding.value());
    finding
        .examples()
        .forEach(example -> record.addExample(example.sentence(), example.document()));
    return record;
  }

  EvidenceRecord add(EvidenceRecord other) {
    other.counts.forEach((pattern, count) -> counts.merge(pattern, count, Double::sum));
    other.examples.forEach(this::addExample);
    return this;
  }

  /** Adds what a relationship has of other patterns than these, and its examples. */
  EvidenceRecord keeping(Relationship evidence) {
    List<String> earlier = Values.texts(evidence, Property.PATTERNS);
    if (!earlier.isEmpty()) {
      float[] earlierCounts = Values.floats(evidence, Property.COUNTS);
      for (int i = 0; i < Math.min(earlier.size(), earlierCounts.length); i++) {
        counts.putIfAbsent(earlier.get(i), (double) earlierCounts[i]);
      }
      addExamples(
          Values.texts(evidence, Property.EXAMPLES), Values.texts(evidence, Property.DOCUMENTS));
    }
    return this;
  }

  void write(PropertySetter evidence) {
    evidence.set(Property.PATTERNS, counts.keySet().toArray(String[]::new));
    evidence.set(
        Property.COUNTS,
        counts.values().stream().allMatch(count -> count == Math.rint(count))
            ? counts.values().stream().mapToLong(Double::longValue).toArray()
            : counts.values().stream().mapToDouble(Double::doubleValue).toArray());
    if (!examples.isEmpty()) {
      evidence.set(Property.EXAMPLES, examples.keySet().toArray(String[]::new));
      evidence.set(Property.DOCUMENTS, examples.values().toArray(String[]::new));
    }
  }

  private void addExamples(List<String> sentences, List<String> documents) {
    for (int i = 0; i < sentences.size(); i++) {
      addExample(sentences.get(i), i < documents.size() ? documents.get(i) : "");
    }
  }

  private void addExample(String sentence, String document) {
    if (examples.size() < MAX_EXAMPLES && !sentence.isBlank()) {
      examples.putIfAbsent(sentence, document);
    }
  }
}
