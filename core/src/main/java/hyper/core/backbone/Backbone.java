package hyper.core.backbone;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The taxonomy of common concepts that ships with Hyper, written once for all languages. Its roots
 * are the kinds. docs/backbone.md describes its files.
 */
public final class Backbone {
  private final Map<String, Concept> byId;
  private final List<Concept> kinds;
  private final Map<String, ConceptNames> names = new ConcurrentHashMap<>();
  private final Map<String, Endings> endings = new ConcurrentHashMap<>();

  /** Reads the files on first use. */
  private static final class Shipped {
    static final Backbone BACKBONE = new Backbone(new BackboneFiles().read());
  }

  private Backbone(Map<String, Concept> byId) {
    this.byId = byId;
    kinds = byId.values().stream().filter(Concept::isKind).toList();
  }

  public static Backbone shipped() {
    return Shipped.BACKBONE;
  }

  /** Every concept that has a line of its own, each after its parents. */
  public Collection<Concept> concepts() {
    return Collections.unmodifiableCollection(byId.values());
  }

  public List<Concept> kinds() {
    return kinds;
  }

  /** The concept with this {@link Concept#id}. */
  public Optional<Concept> find(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** The concepts by their names in one language. */
  public ConceptNames names(Spelling language) {
    return names.computeIfAbsent(
        language.code(),
        code -> new ConceptNames(language, concepts(), EverydayWords.read(this, code)));
  }

  /** What the ends of names stand for in one language. */
  public Endings endings(Spelling language) {
    return endings.computeIfAbsent(language.code(), code -> new Endings(language, names(language)));
  }
}
