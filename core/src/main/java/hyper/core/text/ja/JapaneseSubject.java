package hyper.core.text.ja;

import hyper.core.text.CharSet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The subject of a sentence that is about an article's title.
 *
 * @param end where the predicate starts
 * @param otherNames what else the subject calls the title: 甲共和国 in 甲共和国、通称甲は
 */
record JapaneseSubject(int end, List<String> otherNames) {
  private static final Pattern MARKER =
      Pattern.compile("(?:というのは|とは|(?<!また|又|あるい|或い|もしく|若しく|に|で|ら|て|称|名)は|(?<=[称名])は(?=[、,]))[、,]?");
  private static final Pattern BETWEEN_NAMES =
      Pattern.compile(
          "(?:[、,/]|または|又は|あるいは|もしくは|ないし)+(?:(?:通称|略称|別名|旧称|愛称|正式名称|本名|梵名|正式には|略して|単に)[は:・]?)?"
              + "|(?<=.)(?:通称|略称)[:・]?");
  private static final CharSet IGNORED = CharSet.of(" ・=「」『』\"《》〈〉_-");
  private static final Pattern QUOTES = Pattern.compile("^[「『]|[」』]$");
  private static final int MAX_LENGTH = 80;

  /** The subject of a sentence without asides, if it is the title or lists the title. */
  static @Nullable JapaneseSubject of(String sentence, String title) {
    String name = bare(title);
    if (name.isEmpty()) {
      return null;
    }
    int titleEnd = sentence.startsWith(title) ? title.length() : 0;
    if (titleEnd > 0 && sentence.startsWith("は", titleEnd)) {
      return new JapaneseSubject(titleEnd + 1, List.of());
    }
    Matcher marker = marker(sentence);
    while (marker.find()) {
      String subject = sentence.substring(0, marker.start());
      List<String> others = new ArrayList<>();
      boolean named = bare(subject).equals(name);
      if (named) {
        return new JapaneseSubject(marker.end(), List.of());
      }
      for (String part : BETWEEN_NAMES.split(subject, -1)) {
        if (bare(part).equals(name)) {
          named = true;
        } else if (!part.isBlank()) {
          others.add(QUOTES.matcher(part.strip()).replaceAll(""));
        }
      }
      if (named) {
        return new JapaneseSubject(marker.end(), others);
      }
      // Only a は inside the title itself lets the search go on.
      if (!name.contains("は")) {
        break;
      }
    }
    return null;
  }

  /**
   * The subject of an article's first sentence, if it is a longer, shorter or differently spelt
   * form of the title (株式会社甲銀行 for 甲銀行).
   *
   * @param glossed whether a reading follows the subject, as it does a headword
   */
  static @Nullable JapaneseSubject variant(String sentence, String title, boolean glossed) {
    Matcher marker = marker(sentence);
    if (!marker.find()) {
      return null;
    }
    String subject = bare(sentence.substring(0, marker.start()));
    String name = bare(title);
    long shared = name.chars().filter(c -> subject.indexOf(c) >= 0).count();
    boolean longer = subject.endsWith(name) || (subject.startsWith(name) && !subject.contains("の"));
    boolean similar = 2 * shared >= name.length() && (glossed || name.contains(subject));
    // Middle names: エルヴィン・ヨハネス・ロンメル.
    similar |=
        sentence.substring(0, marker.start()).contains("・")
            && shared == name.length()
            && !subject.contains("の");
    boolean shorter = subject.length() > 2 && name.endsWith(subject);
    return !subject.isEmpty() && (longer || shorter || similar)
        ? new JapaneseSubject(marker.end(), List.of())
        : null;
  }

  private static Matcher marker(String sentence) {
    return MARKER.matcher(sentence).region(0, Math.min(sentence.length(), MAX_LENGTH));
  }

  /** A name without the spaces and marks in which a title and its headword may differ. */
  static String bare(String name) {
    String key = Japanese.fold(name);
    StringBuilder bare = new StringBuilder(key.length());
    for (int i = 0; i < key.length(); i++) {
      if (!IGNORED.contains(key.charAt(i))) {
        bare.append(key.charAt(i));
      }
    }
    return bare.toString();
  }
}
