package hyper.readers.wiki;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells list pages from articles whose titles end as a list's does: a hash table (散列表), an inverted
 * index (倒排索引), a film (シンドラーのリスト).
 */
final class ListPages {
  /** What may follow the last word: a qualifier, the letter of a part, or the name of a subpage. */
  private static final String PART = "( ?[(（].*| [ぁ-ん].?行?|/.*)?$";

  /** The endings that a list page may have. */
  private static final Pattern POSSIBLE = Pattern.compile("(一覧表?|列表|一[览覽]表?|年表|のリスト|索引)" + PART);

  /** Those that few articles have. One character before 列表 is too short to say what is listed. */
  private static final Pattern LIKELY =
      Pattern.compile("(一覧表?|(?<=..)列表|一[览覽]表?|(?<=.)年表|(の|記事|条目|條目)索引)" + PART);

  /** An English title tells by its start. */
  private static final Pattern ENGLISH = Pattern.compile("(Lists?|Timeline|Outline|Glossary) of ");

  /** The particles of a title that describes what is listed, where an article's is a term. */
  private static final Pattern DESCRIPTION = Pattern.compile("[の之的各]");

  private static final Pattern BRACKETS = Pattern.compile("[（(][^（）()]*[）)]");
  private static final Pattern COPULA = Pattern.compile("[是为為]|は");
  private static final Pattern LISTING =
      Pattern.compile(
          "一[覧览覽]|列[表出举舉挙记記]|[罗羅]列|リスト|年表|[のな的]索引|[名清][单單]|收[录錄]|介[绍紹]|整理|[汇彙匯]|以下|下列|如下|まとめ|掲載|記載|[記记][述录錄]|[条條]目|記事");

  private static final int MAX_SENTENCE = 400;

  private ListPages() {}

  /** The guess from a name alone, which is all that a link or a category gives. */
  static boolean isLikely(String title) {
    // Every link is asked about, and few have one of the characters that the endings share.
    return ENGLISH.matcher(title).lookingAt()
        || (title.chars().anyMatch(c -> "表引覧览覽".indexOf(c) >= 0) && LIKELY.matcher(title).find());
  }

  /**
   * A page with a list's ending is a list, unless it opens by defining its title as something else.
   */
  static boolean isList(String title, String text, List<String> categories) {
    Matcher ending = POSSIBLE.matcher(title);
    if (!ending.find()) {
      return ENGLISH.matcher(title).lookingAt();
    }
    String name = title.substring(0, ending.end(1));
    String sentence = firstSentence(text);
    int subject = sentence.indexOf(name);
    if (subject < 0 || subject > 1 || categories.stream().anyMatch(ListPages::isLikely)) {
      return true;
    }
    String predicate = sentence.substring(subject + name.length());
    // "The list of X's characters is the characters of X" defines nothing.
    String listed = title.substring(Math.max(0, ending.start() - 2), ending.start());
    boolean restates =
        isLikely(title) && (DESCRIPTION.matcher(name).find() || predicate.contains(listed));
    return !COPULA.matcher(predicate).find() || LISTING.matcher(predicate).find() || restates;
  }

  private static String firstSentence(String text) {
    String start =
        BRACKETS.matcher(text.substring(0, Math.min(text.length(), MAX_SENTENCE))).replaceAll("");
    return start.split("[。．\n]", 2)[0];
  }
}
