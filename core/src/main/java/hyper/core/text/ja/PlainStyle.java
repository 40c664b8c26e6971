package hyper.core.text.ja;

import static hyper.core.text.Characters.at;
import static hyper.core.text.Characters.isHiragana;

import hyper.core.WordList;
import hyper.core.text.CharSet;
import java.util.Comparator;
import java.util.List;

/**
 * Rewrites です, ます and だ in the written style (である), so that patterns and definitions need to know
 * only that one. The endings are in plain-style.txt.
 */
final class PlainStyle {
  /**
   * An ending and its plain form.
   *
   * @param anchor where its last です, ます or だ starts
   */
  private record Ending(String spoken, String written, int anchor) {
    static Ending of(String line) {
      String[] forms = line.split("\\s+", -1);
      int anchor = forms[0].length() - 1;
      while (!isAnchor(forms[0], anchor)) {
        anchor--;
      }
      return new Ending(forms[0], forms[1], anchor);
    }
  }

  private static final List<Ending> ENDINGS =
      WordList.lines(PlainStyle.class, "plain-style.txt").stream()
          .map(Ending::of)
          .sorted(Comparator.comparingInt(ending -> -ending.spoken().length()))
          .toList();

  /** The hiragana that may follow an ending. Any other makes it a question or another word. */
  private static final List<String> CONJUNCTIONS = List.of("が", "ので", "から", "ため", "し、");

  /** Nouns that end in hiragana and often stand before だ. */
  private static final List<String> NOUNS = List.of("つ", "こと", "もの", "ひとり");

  private static final CharSet ANCHORS = CharSet.of("だでま");

  private PlainStyle() {}

  static String of(String text) {
    StringBuilder plain = null;
    int copied = 0;
    for (int i = ANCHORS.next(text, 0); i < text.length(); i = ANCHORS.next(text, i + 1)) {
      if (!isAnchor(text, i)) {
        continue;
      }
      for (Ending ending : ENDINGS) {
        int start = i - ending.anchor();
        if (start >= copied
            && text.startsWith(ending.spoken(), start)
            && fits(ending, text, start)) {
          plain = plain == null ? new StringBuilder() : plain;
          plain.append(text, copied, start).append(ending.written());
          copied = start + ending.spoken().length();
          break;
        }
      }
    }
    return plain == null ? text : plain.append(text, copied, text.length()).toString();
  }

  private static boolean isAnchor(String text, int index) {
    char c = text.charAt(index);
    return c == 'だ' || ((c == 'で' || c == 'ま') && "すしせ".indexOf(at(text, index + 1)) >= 0);
  }

  /** Whether the characters at this offset are the ending, unlike those of 選んだ or 甲ですか. */
  private static boolean fits(Ending ending, String text, int start) {
    int end = start + ending.spoken().length();
    char next = at(text, end);
    // Inside quotation marks an ending may be part of a title.
    boolean closes =
        "\n。、！（(".indexOf(next) >= 0
            || CONJUNCTIONS.stream().anyMatch(word -> text.startsWith(word, end));
    if (!closes || !ending.spoken().startsWith("だ")) {
      return closes;
    }
    return start > 0
        && "未甚只唯".indexOf(text.charAt(start - 1)) < 0
        && (!isHiragana(text.charAt(start - 1))
            || NOUNS.stream().anyMatch(noun -> text.startsWith(noun, start - noun.length())));
  }
}
