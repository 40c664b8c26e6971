package hyper.core.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the bullets, numbers and labels that start the items of a list. */
final class ListMarkers {
  private static final String NUMERALS = "一二三四五六七八九十";

  private static final Pattern MARKER =
      Pattern.compile(
          "(?:(?:[・･·•‣⁃◦∙●○◯◎■□◆◇▲△▼▽▶▷►▸★☆※→⇒➢➤✓＊*>＞#\uf0a0-\uf0ff①-⒛❶-➓㈠-㈩㊀-㊉]"
              + "|[-－–—+](?!\\p{Nd})"
              + "|\\p{Nd}{1,2}(?:[.．]\\p{Nd}{1,2}){1,4}[.．]?(?=[ \t\u3000])"
              + "|(?:\\p{Nd}{1,3}|["
              + NUMERALS
              + "]{1,3})(?:[、.．](?!\\p{Nd}(?!\\p{Nd}{3}))|[)）])"
              + "|[(（](?:\\p{Nd}{1,3}|["
              + NUMERALS
              + "]{1,3}|[a-zA-Zア-コ]|[ivx]{2,4})[)）]"
              + "|[a-zA-Z][)）]|[a-z][.．](?![a-zA-Z])|[QAＱＡ]\\p{Nd}{0,2}[.．:：](?![a-zA-Z])"
              + "|【[^【】]{1,12}】(?![ぁ-ゖ是为為、，（(等和]|$))"
              + "[ \t\u3000]*){1,4}");

  private static final CharSet NUMBER_ENDS = CharSet.of("、.．)）");

  private ListMarkers() {}

  /** How many characters at the start of the text are markers and the spaces after them. */
  static int length(String text) {
    char first = Characters.at(text, 0);
    boolean number = Character.isDigit(first) || NUMERALS.indexOf(first) >= 0;
    if (number
        ? !NUMBER_ENDS.occursIn(text.substring(0, Math.min(text.length(), 4)))
        : Characters.isCjk(first)) {
      return 0;
    }
    Matcher marker = MARKER.matcher(text);
    return marker.lookingAt() ? marker.end() : 0;
  }
}
