package hyper.core.text;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Endings;

/** Tells the type of a name by the word or ending of the backbone that it ends with. */
public final class NounTypes {
  private final Language language;
  private final Endings endings;

  private NounTypes(Language language) {
    this.language = language;
    endings = Backbone.shipped().endings(language);
  }

  public static NounTypes of(Language language) {
    return new NounTypes(language);
  }

  /** The longest word or ending of the backbone that a key ends with, or the empty string. */
  public String ending(String key) {
    for (String ending : language.possibleHeads(key)) {
      if (endings.concept(ending).isPresent()) {
        return ending;
      }
    }
    return "";
  }

  /** The type of the name with this key: that of its main sense, or else of its {@link #ending}. */
  public NounType type(String key) {
    return Backbone.shipped()
        .names(language)
        .mainSense(key, key)
        .or(() -> endings.concept(ending(key)))
        .map(NounType::of)
        .orElse(NounType.UNKNOWN);
  }
}
