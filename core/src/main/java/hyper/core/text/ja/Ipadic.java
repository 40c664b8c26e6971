package hyper.core.text.ja;

import com.atilika.kuromoji.ipadic.Tokenizer;
import hyper.core.text.Segmenter;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Segments with Kuromoji and the IPA dictionary, which is loaded at the first call. */
final class Ipadic implements Segmenter {
  static final Ipadic INSTANCE = new Ipadic();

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

  private static final class Dictionary {
    static final Tokenizer TOKENIZER = new Tokenizer.Builder().isSplitOnNakaguro(true).build();
  }

  private Ipadic() {}

  /** Pieces also end after particles and verb endings that no word runs across. */
  @Override
  public boolean endsPiece(String text, int index) {
    char c = text.charAt(index);
    if (!Script.isHiragana(c) || c == 'を') {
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
    for (String end : WORD_ENDS) {
      if (text.startsWith(end, index - 1)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNominal(String text, int index) {
    return Script.isNominal(Script.at(text, index));
  }

  @Override
  public String normalize(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= '！' && c <= '～') {
        chars[i] = (char) (c - '！' + '!');
      } else if (c >= '｡' && c <= '･') {
        chars[i] = "。「」、・".charAt(c - '｡');
      } else if (c == '\u3000' || c == '\u00a0') {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  @Override
  public List<Token> segment(String piece, int offset) {
    List<Token> tokens = new ArrayList<>();
    for (var word : Dictionary.TOKENIZER.tokenize(piece)) {
      if (!word.getSurface().isEmpty()) {
        tokens.add(token(word, offset + word.getPosition()));
      }
    }
    return tokens;
  }

  /** The tag of a text that is one word of the dictionary. */
  Optional<Tag> lookUp(String text) {
    var words = Dictionary.TOKENIZER.tokenize(text);
    return words.size() == 1 && words.get(0).isKnown()
        ? Optional.of(token(words.get(0), 0).tag())
        : Optional.empty();
  }

  private static Token token(com.atilika.kuromoji.ipadic.Token word, int start) {
    String text = word.getSurface();
    char first = text.charAt(0);
    if (!Character.isLetterOrDigit(first) && !Script.isKanji(first)) {
      return new Token(start, text, Tag.PUNCTUATION, "");
    }
    if (!word.isKnown()) {
      return new Token(start, text, Character.isDigit(first) ? Tag.NUMBER : Tag.UNKNOWN, "");
    }
    String major = word.getPartOfSpeechLevel1();
    return switch (major) {
      case "名詞" -> noun(word, start);
      case "動詞" -> new Token(start, text, Tag.VERB, word.getConjugationForm());
      case "形容詞", "連体詞", PREFIX -> new Token(start, text, Tag.MODIFIER, major);
      case "記号" -> new Token(start, text, Tag.UNKNOWN, major);
      default -> new Token(start, text, Tag.FUNCTION, major);
    };
  }

  private static Token noun(com.atilika.kuromoji.ipadic.Token word, int start) {
    String minor = word.getPartOfSpeechLevel2();
    boolean subdivided = minor.equals("固有名詞") || minor.equals("接尾");
    String detail = subdivided ? word.getPartOfSpeechLevel3() : minor;
    Tag tag =
        switch (minor) {
          case "固有名詞" ->
              switch (detail) {
                case "人名" -> Tag.PERSON;
                case "地域" -> Tag.PLACE;
                case "組織" -> Tag.ORGANIZATION;
                default -> Tag.NAME;
              };
          case "接尾" -> Tag.SUFFIX;
          case "サ変接続" -> Tag.VERBAL_NOUN;
          case "数" -> Tag.NUMBER;
          case "非自立", "代名詞", "特殊", "接続詞的", "動詞非自立的", "引用文字列" -> Tag.FUNCTION;
          default -> Tag.NOUN;
        };
    return new Token(start, word.getSurface(), tag, detail);
  }
}
