package hyper.core.catalogue.typing;

import hyper.core.backbone.Concept;
import hyper.core.fusion.learning.Feature;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place where a listing may name or imply its product's type.
 *
 * @param name the type's name
 * @param key the folded form of that name
 * @param concept the type in the backbone, if that has it
 * @param start where the mention starts in the folded title, or -1 if it is not in the title
 * @param features what speaks for it and against it
 */
public record Mention(
    String name,
    String key,
    @Nullable Concept concept,
    Source source,
    int start,
    int end,
    List<Feature> features) {
  /** How a mention was found. */
  public enum Source {
    /** The title has one of the backbone's names for goods. */
    KNOWN,
    /** The title has a phrase that the backbone lacks. */
    PHRASE,
    /** Two words of the title imply the type, as iPhone and ケース do. */
    COMPOUND,
    /** One word implies it, such as the name of a product line. */
    IMPLIED,
    /** The shop's other listings with one of the title's words are mostly of this type. */
    SHOP,
    TAG,
    DESCRIPTION;

    /** Whether the mention's words in the title name the type, or are its head. */
    boolean isName() {
      return this == KNOWN || this == PHRASE || this == COMPOUND;
    }
  }

  /** Whether this type is the other one or narrower, by the backbone or by its name's ending. */
  boolean isKindOf(String otherKey, @Nullable Concept other) {
    return (concept != null && other != null && concept.isA(other))
        || (key.endsWith(otherKey) && (otherKey.length() > 1 || key.length() == 1));
  }

  boolean isKindOf(Mention other) {
    return isKindOf(other.key, other.concept);
  }

  boolean isInTitle() {
    return start >= 0;
  }

  Mention with(List<Feature> others) {
    return new Mention(name, key, concept, source, start, end, others);
  }
}
