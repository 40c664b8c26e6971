package hyper.core.text;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A language's common nouns and noun endings by type, from noun-types.txt in its package. */
public final class NounTypes {
  private static final Map<String, NounTypes> BY_LANGUAGE = new ConcurrentHashMap<>();

  private final Map<String, NounType> types = new HashMap<>();
  private final Language language;

  private NounTypes(Language language) {
    this.language = language;
    for (String line : WordList.lines(NounTypes.class, language.code() + "/noun-types.txt")) {
      String[] fields = line.split("\\s+", -1);
      NounType type = NounType.valueOf(fields[0].toUpperCase(Locale.ROOT));
      for (int i = 1; i < fields.length; i++) {
        types.put(language.key(fields[i]), type);
      }
    }
  }

  public static NounTypes of(Language language) {
    return BY_LANGUAGE.computeIfAbsent(language.code(), code -> new NounTypes(language));
  }

  /** The longest entry that a key ends with, or the empty string. */
  public String ending(String key) {
    for (String ending : language.possibleHeads(key)) {
      if (types.containsKey(ending)) {
        return ending;
      }
    }
    return "";
  }

  public NounType type(String entry) {
    return types.getOrDefault(entry, NounType.UNKNOWN);
  }
}
