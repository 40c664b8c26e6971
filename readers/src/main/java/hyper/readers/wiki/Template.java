package hyper.readers.wiki;

import hyper.core.text.Title;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One use of a template. A dump's templates are programs, so none is run: the common ones that
 * stand for words of a sentence are known by name, and the rest show nothing.
 */
final class Template {
  private static final int MAX_NAME = 100;

  private static final Set<String> SHOW_FIRST =
      Titles.names(
          "nowrap nobr small smaller big larger unicode ruby ruby-ja ルビ math mvar sup sub sname"
              + " snamei nihongo jpn lj ja zh en fr de es it pt nl la el ru ko ill ill2 illm 僻字"
              + " jis2004フォント jis90フォント 補助漢字フォント cp932フォント 要出典範囲 独自研究範囲"
              + " いつ範囲 誰範囲 疑問点範囲 要検証範囲 要出典 來源請求 来源请求 專 专 書 flag flagcountry");
  private static final Set<String> SHOW_LAST =
      Titles.names("lang llang transl color fontcolor fontsize resize 拡張漢字");
  private static final Set<String> DISAMBIGUATION =
      Titles.names(
          "aimai 曖昧さ回避 人名の曖昧さ回避 地名の曖昧さ回避 山の曖昧さ回避 学校名の曖昧さ回避 disambig"
              + " disambiguation disamb dab hndis geodis 消歧义 消歧義 消除歧义 消除歧義 分歧页 分歧頁");
  private static final Set<String> MAINTENANCE =
      Titles.names(
          "hiddencat 隠しカテゴリ 追跡カテゴリ 隐藏分类 隱藏分類 维护分类 維護分類 追踪分类 追蹤分類 hiddencategory"
              + " trackingcategory maintenancecategory"
              + " wiktionaryredirect softredirect ソフトリダイレクト 软重定向 軟重定向");
  private static final Set<String> CATEGORY_REDIRECT =
      Titles.names("categoryredirect catredirect カテゴリリダイレクト 分类重定向 分類重定向 分類重新導向");
  private static final Set<String> FORMAT_NUMBER = Titles.names("formatnum 数整形 格式化数字");
  private static final Map<String, String> CHARACTERS =
      Map.of("=", "=", "nbsp", " ", "ndash", "–", "mdash", "—", "·", "·", "・", "・", "snd", " – ");

  private static final Pattern INFOBOX =
      Pattern.compile("(?i:infobox|基礎情報) ?(.+)|(.+?) ?(?:信息框|資訊框|资讯框|訊息框|情報表|概要表)");
  private static final Pattern NAMED = Pattern.compile("\\s*([^=\\[<]{1,40}?)\\s*=\\s*");

  private final List<String> parts;
  private final String name;
  private final String key;

  /** The parts between its pipes, the first of which is its name. */
  Template(List<String> parts) {
    this.parts = parts;
    String first = parts.get(0).strip();
    name = first.length() > MAX_NAME ? "" : first.replace('_', ' ');
    key = name.toLowerCase(Locale.ROOT).replace(" ", "").replace("template:", "");
  }

  boolean marksDisambiguation() {
    return DISAMBIGUATION.contains(key);
  }

  /** Whether its page serves the wiki's maintenance or only points elsewhere. */
  boolean marksMaintenance() {
    return MAINTENANCE.contains(key) || CATEGORY_REDIRECT.contains(key);
  }

  /** The category that its page has moved to. Wikipedia redirects categories by a template. */
  Optional<String> categoryRedirect() {
    return CATEGORY_REDIRECT.contains(key) ? Optional.of(argument("1")) : Optional.empty();
  }

  /** What kind of thing this infobox describes. */
  Optional<String> infobox() {
    Matcher infobox = INFOBOX.matcher(name);
    if (!infobox.matches()) {
      return Optional.empty();
    }
    String kind = infobox.group(infobox.group(1) == null ? 2 : 1).split("/", -1)[0];
    return Optional.of(Titles.normalize(kind)).filter(name -> !name.isEmpty());
  }

  /** The words that it shows on the page with this title, if they are known. */
  String text(String title) {
    if (SHOW_FIRST.contains(key) || key.startsWith("lang-")) {
      return argument("1");
    }
    if (SHOW_LAST.contains(key)) {
      return firstOf("3", "2");
    }
    if (key.startsWith("link-")) {
      return shownTitle("3", "1");
    }
    return switch (key) {
      case "仮リンク" -> shownTitle("label", "1");
      case "le" -> shownTitle("3", "1");
      case "tsl", "translink" -> firstOf("4", "3", "2");
      case "読み仮名", "読み仮名ruby不使用" -> argument("1") + "（" + argument("2") + "）";
      case "地区用词", "地區用詞" -> firstOf("cn", "tw", "hk");
      case "convert", "cvt" -> argument("1") + " " + argument("2");
      case "和暦" -> argument("1") + "年";
      case "pagename", "basepagename", "ページ名", "親ページ名", "页名", "页面名", "页面名称", "頁面名稱" -> title;
      case "pagenamebase" -> Title.of(title).name();
      default -> formatsNumber() ? Titles.withoutNamespace(name) : character();
    };
  }

  private boolean formatsNumber() {
    int colon = key.indexOf(':');
    return colon > 0 && FORMAT_NUMBER.contains(key.substring(0, colon));
  }

  private String character() {
    return CHARACTERS.getOrDefault(key, "");
  }

  /** A link's label, or else its target without the qualifier. */
  private String shownTitle(String label, String target) {
    return argument(label).isEmpty() ? Title.of(argument(target)).name() : argument(label);
  }

  private String firstOf(String... names) {
    for (String candidate : names) {
      if (!argument(candidate).isEmpty()) {
        return argument(candidate);
      }
    }
    return "";
  }

  /** The argument with this name or position, or the empty string. */
  private String argument(String wanted) {
    int position = 0;
    for (String part : parts.subList(1, parts.size())) {
      Matcher named = NAMED.matcher(part.strip());
      if (part.indexOf('=') < 0 || !named.region(0, Math.min(named.regionEnd(), 60)).lookingAt()) {
        if (wanted.equals(Integer.toString(++position))) {
          return part.strip();
        }
      } else if (named.group(1).equals(wanted)) {
        return part.strip().substring(named.end());
      }
    }
    return "";
  }
}
