package hyper.core.placement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.scoring.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/**
 * Keeps {@link Placement}s among a model's statistics. A concept is stored as the hash of its id,
 * which stays the same when a later backbone has more lines.
 */
final class StoredPlacements {
  /** No term's key holds a tab. */
  private static final String PREFIX = "placement\t";

  private static final int MEMBERS = 0;
  private static final int STATED = 1;
  private static final int KIND_SCORE = 2;
  private static final int OWN = 3;
  private static final int KIND = 5;
  private static final int CLASSES = 7;

  /** A float holds half a hash exactly, so a concept takes two. */
  private static final int HALF = 16;

  private static final Map<ConceptNames, Map<Integer, Concept>> BY_HASH = new ConcurrentHashMap<>();

  private final Model.Statistics statistics;
  private final Map<Integer, Concept> byHash;

  StoredPlacements(Model.Statistics statistics, ConceptNames names) {
    this.statistics = statistics;
    byHash =
        BY_HASH.computeIfAbsent(
            names,
            any -> names.concepts().stream().collect(toMap(StoredPlacements::hash, one -> one)));
  }

  static void put(Map<String, float[]> statistics, String key, Placement placement) {
    float[] numbers = new float[CLASSES + 2 * placement.classes().size()];
    numbers[MEMBERS] = placement.members();
    numbers[STATED] = placement.stated() ? 1 : 0;
    numbers[KIND_SCORE] = placement.kind().map(Placement.Guess::score).orElse(0f);
    placement.own().ifPresent(own -> write(own, numbers, OWN));
    placement.kind().ifPresent(kind -> write(kind.concept(), numbers, KIND));
    for (int i = 0; i < placement.classes().size(); i++) {
      write(placement.classes().get(i), numbers, CLASSES + 2 * i);
    }
    statistics.put(PREFIX + key, numbers);
  }

  Optional<Placement> get(String key) {
    float[] numbers = statistics.of(PREFIX + key);
    if (numbers == null) {
      return Optional.empty();
    }
    List<Concept> classes = new ArrayList<>();
    for (int at = CLASSES; at < numbers.length; at += 2) {
      read(numbers, at).ifPresent(classes::add);
    }
    return Optional.of(
        new Placement(
            read(numbers, OWN),
            List.copyOf(classes),
            read(numbers, KIND).map(kind -> new Placement.Guess(kind, numbers[KIND_SCORE])),
            (int) numbers[MEMBERS],
            numbers[STATED] > 0));
  }

  private static void write(Concept concept, float[] numbers, int at) {
    int hash = hash(concept);
    numbers[at] = hash >> HALF;
    numbers[at + 1] = (char) hash;
  }

  /** {@link String#hashCode} would give many words of two characters the same value. */
  private static int hash(Concept concept) {
    CRC32 checksum = new CRC32();
    checksum.update(concept.id().getBytes(UTF_8));
    return (int) checksum.getValue();
  }

  private Optional<Concept> read(float[] numbers, int at) {
    return Optional.ofNullable(byHash.get((int) numbers[at] << HALF | (int) numbers[at + 1]));
  }
}
