package hyper.core.text.ja;

import hyper.core.text.CharSet;
import hyper.core.text.Characters;
import hyper.core.text.Segmenter;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.List;
import java.util.Optional;

/** Segments with Kuromoji's IPA dictionary, which is loaded at the first call. */
final class Ipadic implements Segmenter {
  static final Ipadic INSTANCE = new Ipadic(Lattice::search);
  static final Ipadic PLAIN = new Ipadic(Kuromoji::search);

  /** Parts of speech that the grammar tells apart, beyond a word's tag. */
  static final String ADVERBIAL = "副詞可能";

  static final String ADJECTIVAL = "形容動詞語幹";
  static final String COUNTER = "助数詞";
  static final String PREFIX = "接頭詞";
  static final String CONTINUATIVE = "連用形";

  private static final String PUNCTUATION = "、。,()「」『』を";
  private static final List<String> WORD_ENDS =
      List.of(
          "した", "れた", "った", "する", "れる", "ある", "いる", "して", "って", "れて", "から", "では", "には", "どの", "への",
          "との", "での", "いう", "うな", "ける", "よる", "なる", "ない", "いた", "いて", "ての", "らの", "めに", "うに", "とは",
          "ては", "ても", "でも", "にも", "より", "あり", "なり", "また", "るが", "たが");

  /** Whether two hiragana are one of the word ends. */
  private static final boolean[][] IS_WORD_END = new boolean['ゟ' - 'ぁ' + 1]['ゟ' - 'ぁ' + 1];

  static {
    WORD_ENDS.forEach(end -> IS_WORD_END[end.charAt(0) - 'ぁ'][end.charAt(1) - 'ぁ'] = true);
  }

  private static final CharSet FOLDABLE =
      CharSet.where(
          c -> (c >= '！' && c <= '～') || (c >= '｡' && c <= '･') || c == '\u3000' || c == '\u00a0');

  private interface Search {
    List<Token> words(String piece, int offset);
  }

  private final Search search;

  private Ipadic(Search search) {
    this.search = search;
  }

  /** Pieces also end after particles and verb endings that no word runs across. */
  @Override
  public boolean endsPiece(String text, int index) {
    char c = text.charAt(index);
    if (c == '+' || c == '#') {
      // The dictionary would run the sign of C++ together with a comma or a bracket after it.
      return Characters.at(text, index + 1) != c;
    }
    if (!Characters.isHiragana(c) || c == 'を') {
      return c == '・' || (c < 'ァ' && PUNCTUATION.indexOf(c) >= 0);
    }
    if (c == 'の' || c == 'が' || c == 'は') {
      // Words that hold these, such as 天の川 and 自由が丘, have a single character on one side.
      boolean afterNoun = isNominal(text, index - 1) && isNominal(text, index - 2);
      if (afterNoun
          && (c == 'は' || (isNominal(text, index + 1) ? isNominal(text, index + 2) : c == 'が'))) {
        return true;
      }
    }
    if (!isNominal(text, index + 1)) {
      return false;
    }
    if (isNominal(text, index - 1)) {
      return "はにでとやも".indexOf(c) >= 0;
    }
    char previous = Characters.at(text, index - 1);
    return Characters.isHiragana(previous) && IS_WORD_END[previous - 'ぁ'][c - 'ぁ'];
  }

  private static boolean isNominal(String text, int index) {
    return Script.isNominal(Characters.at(text, index));
  }

  @Override
  public String fold(String text) {
    int first = FOLDABLE.next(text, 0);
    if (first == text.length()) {
      return text;
    }
    char[] chars = text.toCharArray();
    for (int i = first; i < chars.length; i = FOLDABLE.next(text, i + 1)) {
      char c = chars[i];
      if (c >= '！' && c <= '～') {
        chars[i] = (char) (c - '！' + '!');
      } else if (c >= '｡' && c <= '･') {
        chars[i] = "。「」、・".charAt(c - '｡');
      } else {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  @Override
  public List<Token> segment(String piece, int offset) {
    return search.words(piece, offset);
  }

  /** The tag of a text that is one word of the dictionary. */
  Optional<Tag> lookUp(String text) {
    List<Token> words = segment(text, 0);
    return words.size() == 1 && !words.get(0).partOfSpeech().isEmpty()
        ? Optional.of(words.get(0).tag())
        : Optional.empty();
  }
}
