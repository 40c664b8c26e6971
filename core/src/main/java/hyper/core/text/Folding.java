package hyper.core.text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** The folding of width, case and spacing that every language's key starts from. */
public final class Folding {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\x{85}\\x{1c}-\\x{1f}]+");
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\x{ad}\\x{200b}\\x{200e}\\x{200f}\\x{2060}\\x{feff}\\x{fe00}-\\x{fe0f}"
              + "\\x{e0100}-\\x{e01ef}]");

  private Folding() {}

  /** The name in NFKC and lower case, with single spaces inside and none around. Idempotent. */
  public static String key(String name) {
    if (isPlain(name)) {
      return name;
    }
    // Lower-casing can undo normalisation and the reverse, so fold until nothing changes.
    String key = name;
    String previous;
    do {
      previous = key;
      key = Normalizer.normalize(key, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
      if (isPlain(key)) {
        return key;
      }
      key = SPACES.matcher(INVISIBLE.matcher(key).replaceAll("")).replaceAll(" ").strip();
    } while (!key.equals(previous));
    return key;
  }

  private static boolean isPlain(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean ascii = c > ' ' && c < 0x7f && (c < 'A' || c > 'Z');
      boolean kana = (c >= 'ぁ' && c <= 'ゖ') || (c >= 'ァ' && c <= 'ー');
      boolean han = (c >= 0x4e00 && c <= 0x9fff) || c == '々';
      boolean punctuation = c == '、' || c == '。' || (c >= '〈' && c <= '】') || c == '“' || c == '”';
      if (!ascii && !kana && !han && !punctuation) {
        return false;
      }
    }
    return true;
  }
}
