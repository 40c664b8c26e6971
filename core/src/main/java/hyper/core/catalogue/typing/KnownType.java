package hyper.core.catalogue.typing;

import hyper.core.backbone.Concept;

/**
 * What one of the backbone's names for goods means.
 *
 * @param name the type's usual name, or the name itself if that is only a near-synonym
 */
public record KnownType(String name, Concept concept, Basis basis) {
  /** How the word names the type, from the surest way to the least sure. */
  public enum Basis {
    MAIN_SENSE,
    MINOR_SENSE,
    /** It is the English name, in a listing of another language. */
    ENGLISH
  }
}
