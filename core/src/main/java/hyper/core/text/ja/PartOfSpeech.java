package hyper.core.text.ja;

import hyper.core.text.Characters;
import hyper.core.text.Token;
import hyper.core.text.Word.Tag;

/**
 * What the grammar needs of a word's features in the IPA dictionary.
 *
 * @param detail the finer part of speech, which is empty for a word that the dictionary lacks
 */
record PartOfSpeech(Tag tag, String detail) {
  static final PartOfSpeech UNKNOWN = new PartOfSpeech(Tag.UNKNOWN, "");

  /** From three levels of part of speech, and the conjugated form. */
  static PartOfSpeech of(String major, String minor, String finest, String form) {
    return switch (major) {
      case "名詞" -> noun(minor, finest);
      case "動詞" -> new PartOfSpeech(Tag.VERB, form);
      case "形容詞", "連体詞", Ipadic.PREFIX -> new PartOfSpeech(Tag.MODIFIER, major);
      case "記号" -> new PartOfSpeech(Tag.UNKNOWN, major);
      default -> new PartOfSpeech(Tag.FUNCTION, major);
    };
  }

  private static PartOfSpeech noun(String minor, String finest) {
    return switch (minor) {
      case "固有名詞" -> new PartOfSpeech(proper(finest), finest);
      case "接尾" -> new PartOfSpeech(Tag.SUFFIX, finest);
      case "サ変接続" -> new PartOfSpeech(Tag.VERBAL_NOUN, minor);
      case "数" -> new PartOfSpeech(Tag.NUMBER, minor);
      case "非自立", "代名詞", "特殊", "接続詞的", "動詞非自立的", "引用文字列" -> new PartOfSpeech(Tag.FUNCTION, minor);
      default -> new PartOfSpeech(Tag.NOUN, minor);
    };
  }

  private static Tag proper(String kind) {
    return switch (kind) {
      case "人名" -> Tag.PERSON;
      case "地域" -> Tag.PLACE;
      case "組織" -> Tag.ORGANIZATION;
      default -> Tag.NAME;
    };
  }

  /** The dictionary takes ASCII punctuation for nouns, so the first character decides first. */
  Token token(int start, String text) {
    char first = text.charAt(0);
    if (!Characters.isHan(first) && !Character.isLetterOrDigit(first)) {
      return new Token(start, text, Tag.PUNCTUATION, "");
    }
    boolean digits = detail.isEmpty() && Character.isDigit(first);
    return new Token(start, text, digits ? Tag.NUMBER : tag, detail);
  }
}
