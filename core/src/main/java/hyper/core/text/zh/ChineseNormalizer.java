package hyper.core.text.zh;

import static hyper.core.text.Characters.at;

import hyper.core.text.Characters;
import hyper.core.text.CjkNormalizer;
import java.util.regex.Pattern;

/** Brings the dots and quotation marks of Chinese to their usual forms. */
final class ChineseNormalizer extends CjkNormalizer {
  static final ChineseNormalizer INSTANCE = new ChineseNormalizer();

  private static final Pattern SINGLE_QUOTES = Pattern.compile("‘([^‘’]{1,30})’");

  /** The only space in a member of a list that 、 parts. */
  private static final Pattern SPACE_IN_MEMBER =
      Pattern.compile(
          " (?<=[一-鿿] )(?<! [一-鿿]{1,6} )(?:(?=[一-鿿]{1,6}、)|(?<=、[一-鿿]{1,6} )(?=[一-鿿]{1,6}[等和与與及]))");

  private ChineseNormalizer() {}

  /** The less a dot is needed as a full stop, the less foreign the name around it has to look. */
  @Override
  protected char nameDot(String text, int index, boolean otherStops) {
    if (!Characters.isHan(at(text, index - 1)) || !Characters.isHan(at(text, index + 1))) {
      return 0;
    }
    String around = text.substring(Math.max(0, index - 2), Math.min(text.length(), index + 3));
    int needed = !otherStops ? 3 : text.charAt(index) == '.' ? 2 : 1;
    return WordLists.soundCharacters(Simplified.of(around)) >= needed ? '·' : 0;
  }

  @Override
  protected String restyle(String text) {
    String quoted = text.indexOf('‘') < 0 ? text : SINGLE_QUOTES.matcher(text).replaceAll("“$1”");
    boolean spacedList = quoted.indexOf(' ') >= 0 && quoted.indexOf('、') >= 0;
    return spacedList
        ? SPACE_IN_MEMBER.matcher(quoted).replaceAll(space -> inName(quoted, space.start()))
        : quoted;
  }

  /** A space parts a foreign name as a dot would, or pads a name of two characters. */
  private static String inName(String text, int space) {
    String around = text.substring(Math.max(0, space - 2), Math.min(text.length(), space + 3));
    if (WordLists.soundCharacters(Simplified.of(around)) >= 3) {
      return "·";
    }
    boolean padded =
        "、等".indexOf(at(text, space + 2)) >= 0 && "和与與及".indexOf(at(text, space - 1)) < 0;
    return padded || at(text, space - 2) == '、' ? "" : " ";
  }
}
