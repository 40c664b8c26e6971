package hyper.core.languages;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.core.text.en.English;
import hyper.core.text.ja.Japanese;
import hyper.core.text.zh.Chinese;
import java.util.List;

/** Finds a language by its code. */
public final class Languages {
  /** The codes that {@link #of} knows. */
  public static final List<String> CODES = List.of("ja", "zh", "en");

  private Languages() {}

  /** The language with this code. */
  public static Language of(String code) {
    return switch (code) {
      case "ja" -> Japanese.INSTANCE;
      case "zh" -> Chinese.INSTANCE;
      case "en" -> English.INSTANCE;
      default ->
          throw new HyperException("Unknown language '" + code + "': use one of " + CODES + ".");
    };
  }
}
