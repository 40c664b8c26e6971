package hyper.readers.wiki;

import hyper.readers.Limits;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a wiki page says about it. */
final class Titles {
  /** A title's namespace, or a link's. */
  enum Namespace {
    MAIN,
    CATEGORY,
    FILE,
    /** The same page in another language. */
    LANGUAGE,
    OTHER
  }

  private static final Set<String> CATEGORY = names("category cat カテゴリ 分类 分類");
  private static final Set<String> FILE = names("file image ファイル 画像 文件 档案 檔案 图像 圖像 图片 圖片");
  private static final Set<String> OTHER =
      names(
          "wikipedia wp project help h template t user talk portal p draft module mediawiki special"
              + " media topic wikiproject w wikt wiktionary b wikibooks s wikisource q wikiquote n"
              + " wikinews v voy c commons d wikidata m meta mw species wikispecies incubator wmf doi"
              + " 利用者 ノート プロジェクト ヘルプ テンプレート モジュール 特別 メディア"
              + " 维基百科 維基百科 帮助 幫助 模板 用户 用戶 使用者 讨论 討論 主题 主題 草稿 模块 模組 特殊");
  private static final Pattern TALK = Pattern.compile(".*( talk|‐ノート|‐会話|讨论|討論)");

  /** Lower case only, because Re:ゼロ is an article. */
  private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(-[a-z-]{1,12})?|simple");

  private static final Pattern DISAMBIGUATION =
      Pattern.compile("[(（](曖昧さ回避|消歧义|消歧義|disambiguation)[)）]$");

  /** Categories about pages and their upkeep, and not about what the pages describe. */
  private static final Pattern MAINTENANCE =
      Pattern.compile(
          "(る|い|な|の|た|む|つ|関連|学校|秀逸|良質)(記事|項目|ページ|カテゴリ)($|[/ (])|スタブ|書きかけ|曖昧さ回避|へのリダイレクト"
              + "|のリダイレクト|^リダイレクト|テンプレート$|ウィキ(ペディア|プロジェクト|データ)(の|に|と|用|$)|^(存命|在世)人物$"
              + "|^(隠し|追跡)(用)?カテゴリ|(削除|加筆|査読|翻訳|画像提供)依頼|(統合|分割|改名)提案|年(不明|未記載)$|要翻訳"
              + "|(条目|條目|页面|頁面|重定向|消歧义|消歧義|模板)($|[/ (])|小作品|^(维基|維基)(百科|数据|數據|专题|專題)(?!人)"
              + "|^(隐藏|隱藏|追踪|追蹤)(分类|分類)|^CS1|^引文格式1"
              + "|ウィキデータ|コモンズの?カテゴリ|テンプレート(の|を|に)|[维維]基([数數][据據]|共享[资資]源).|模板.{0,12}([链鏈]接|連結)$|^(All |Wikipedia )?(?i:articles|pages) "
              + "|(?i:\\b(stubs|articles|disambiguation pages|redirects|templates)$)|^(Living people|Hidden categories|Use .+ (dates|English)\\b|Webarchive|Commons category|Short description|Redirects )|Wikidata|^(Year|Date|Place) of (birth|death) (missing|unknown)");

  /** The categories in which MediaWiki and its templates put such pages. */
  private static final Set<String> OF_HIDDEN_CATEGORIES =
      Set.of("隠しカテゴリ", "隐藏分类", "隱藏分類", "Hidden categories");

  private static final Set<String> OF_DISAMBIGUATION_PAGES =
      Set.of("すべての曖昧さ回避", "曖昧さ回避", "全部消歧義頁面", "全部消歧义页面", "Disambiguation pages");

  private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cntrl}#<>\\[\\]{}|]");
  private static final Pattern SPACES = Pattern.compile("[_\\h]+");
  private static final Pattern DIRECTION_MARKS = Pattern.compile("[\\u200E\\u200F\\u202A-\\u202E]");

  private Titles() {}

  static Namespace namespace(String title) {
    int colon = title.indexOf(':');
    if (colon < 0) {
      return Namespace.MAIN;
    }
    String prefix = title.substring(0, colon).strip().replace('_', ' ');
    String folded = prefix.toLowerCase(Locale.ROOT);
    if (CATEGORY.contains(folded)) {
      return Namespace.CATEGORY;
    }
    if (FILE.contains(folded)) {
      return Namespace.FILE;
    }
    if (OTHER.contains(folded) || TALK.matcher(folded).matches()) {
      return Namespace.OTHER;
    }
    return LANGUAGE.matcher(prefix).matches() ? Namespace.LANGUAGE : Namespace.MAIN;
  }

  /** The namespace that has this number in every wiki. */
  static Namespace numbered(String number) {
    return switch (number) {
      case "0" -> Namespace.MAIN;
      case "14" -> Namespace.CATEGORY;
      default -> Namespace.OTHER;
    };
  }

  static String withoutNamespace(String title) {
    return title.substring(title.indexOf(':') + 1);
  }

  /** The title as the wiki stores it, or the empty string if it names no whole page. */
  static String normalize(String title) {
    // Most titles are letters alone, and every link has one.
    if (title.length() <= Limits.TERM && title.chars().allMatch(Character::isLetterOrDigit)) {
      return title;
    }
    String plain = DIRECTION_MARKS.matcher(Inline.unescape(title)).replaceAll("");
    return plain.length() > Limits.TERM || ILLEGAL.matcher(plain).find()
        ? ""
        : SPACES.matcher(plain).replaceAll(" ").strip();
  }

  /** The article that a link leads to; empty for a section, a list or another kind of page. */
  static String article(String target) {
    String title = normalize(target.startsWith(":") ? target.substring(1) : target);
    return namespace(title) == Namespace.MAIN && namesATerm(title) ? title : "";
  }

  /** The category that a redirect leads to, whether or not its target names the namespace. */
  static String category(String target) {
    String title = target.strip().replaceFirst("^:", "");
    return normalize(namespace(title) == Namespace.CATEGORY ? withoutNamespace(title) : title);
  }

  /** False for what the title alone shows to be a list or a disambiguation page. */
  static boolean namesATerm(String title) {
    return !ListPages.isLikely(title) && !DISAMBIGUATION.matcher(title).find();
  }

  /** The same for a page at hand, whose text and categories can overrule its title. */
  static boolean isArticle(String title, String text, List<String> categories) {
    return !ListPages.isList(title, text, categories) && !DISAMBIGUATION.matcher(title).find();
  }

  static boolean holdsHiddenCategories(String category) {
    return OF_HIDDEN_CATEGORIES.contains(category);
  }

  static boolean holdsDisambiguationPages(String category) {
    return OF_DISAMBIGUATION_PAGES.contains(category);
  }

  /** False for maintenance categories and those of lists. */
  static boolean isAboutThings(String category) {
    return !category.isEmpty() && !MAINTENANCE.matcher(category).find() && namesATerm(category);
  }

  static Set<String> names(String separatedBySpaces) {
    return Set.of(separatedBySpaces.split(" "));
  }
}
