package hyper.readers.table;

import static hyper.readers.table.CellType.CLASSES;
import static hyper.readers.table.CellType.COUNT;
import static hyper.readers.table.CellType.LABEL;
import static hyper.readers.table.CellType.TERM;
import static hyper.readers.table.CellType.TEXT;
import static hyper.readers.table.CellType.VERBATIM;

import java.util.List;
import java.util.stream.Collectors;

/** A kind of table: its columns, in the order that a file without a header has them. */
public record TableKind(String name, List<Column> columns) {
  private static final String TERM_NAMES =
      "word entity title name 用語 単語 語 見出し語 名称 名前 词 词语 词条 术语 实体 詞 詞語 詞條 名稱 術語"
          + " productname itemname product item 商品名 品名 製品名 品目 項目名 商品名称 产品名称 商品名稱 產品名稱 产品名";
  private static final String LOWER = "hyponym child narrower 下位語 下位词 下位詞 下位概念 子类 子類 子カテゴリ 子分类";
  private static final String UPPER = "hypernym parent broader 上位語 上位词 上位詞 上位概念 父类 父類 親カテゴリ 父分类";

  /** Of several levels, the narrowest comes first. */
  private static final String CATEGORY_NAMES =
      "category categories class tag tags type genre カテゴリ カテゴリー カテゴリ名 分類 分類名 ジャンル 分类 类别 類別 标签"
          + " 標籤 类目 品类 商品分類 商品分类 小分類 中分類 大分類 小类 中类 大类 三级分类 二级分类 一级分类";

  private static final String PATH_NAMES =
      "categorypath breadcrumb breadcrumbs categories productcategory categoryname genre カテゴリパス 表示先カテゴリ カテゴリ"
          + " カテゴリー 商品カテゴリ 商品カテゴリー カテゴリ名 カテゴリー名 ジャンル ジャンル名 分類 分類名 商品分類 类目路径 分类路径 类目"
          + " 商品类目 宝贝类目 类目名称 分类 商品分类 分类名称 品类 类别 類目 類別 品類";
  private static final String CATEGORY_IDS =
      "categoryid gid cid code categorycode カテゴリid カテゴリーid カテゴリコード ジャンルid コード 类目id 分类id 分類id 编号 编码 編號";

  private static final Column A_TERM = Column.of("term", TERM, TERM_NAMES);
  private static final Column FIRST =
      Column.of("term", TERM, "term1 word1 source from a 単語1 词1 " + TERM_NAMES);
  private static final Column OTHER =
      Column.of("other", TERM, "term2 word2 target to b neighbour neighbor similar 単語2 词2 類似語 相似词");
  private static final Column HYPONYM = Column.of("hyponym", TERM, LOWER + " term " + TERM_NAMES);
  private static final Column HYPERNYM =
      Column.of("hypernym", CLASSES, UPPER + " " + CATEGORY_NAMES);
  private static final Column TIMES =
      Column.of("count", COUNT, "counts frequency freq n 回数 頻度 件数 次数 频次 频率").orElse(1L);
  private static final String LABEL_NAMES = "decision verdict accept correct isa ラベル 判定 标签 标注 判断";
  private static final Column VERDICT = Column.of("label", LABEL, LABEL_NAMES);

  public static final TableKind TERMS = new TableKind("terms", A_TERM);

  public static final TableKind CATEGORIES =
      new TableKind(
          "categories",
          Column.of("term", TERM, TERM_NAMES + " page " + LOWER),
          Column.of("category", CLASSES, CATEGORY_NAMES + " " + UPPER));

  public static final TableKind SIMILARITY =
      new TableKind(
          "similarity",
          FIRST,
          OTHER,
          Column.of("similarity", CellType.SIMILARITY, "sim cosine score weight 類似度 相似度"));

  public static final TableKind LINK_LABELS =
      new TableKind(
          "link-labels",
          Column.of("label", TERM, "anchor alias redirect mention from source ラベル 別名 别名"),
          Column.of("target", TERM, "to page title entity term リンク先 転送先 目标"),
          TIMES);

  public static final TableKind EVIDENCE =
      new TableKind(
          "evidence",
          HYPONYM,
          HYPERNYM,
          Column.of("pattern", TEXT, "パターン 模式").orElse("given"),
          TIMES,
          Column.of("example", TEXT, "sentence 例文 例句").optional(),
          Column.of("document", TEXT, "url").optional());

  public static final TableKind CO_HYPONYMS =
      new TableKind("co-hyponyms", FIRST, OTHER.holding(CLASSES), TIMES);

  public static final TableKind TAXONOMY = new TableKind("taxonomy", HYPONYM, HYPERNYM);

  public static final TableKind DECISIONS =
      new TableKind(
          "decisions",
          HYPONYM,
          HYPERNYM.holding(VERBATIM),
          Column.of("label", CellType.DECISION, LABEL_NAMES),
          Column.of("by", TEXT, "curator reviewer").optional(),
          Column.of("at", TEXT, "decidedat").optional(),
          Column.of("lang", TEXT, "language").optional(),
          Column.of("kind", TEXT, "").optional());

  public static final TableKind GOLD_PAIRS =
      new TableKind(
          "gold pairs",
          HYPONYM,
          HYPERNYM.holding(TERM),
          VERDICT,
          Column.of("fold", COUNT, "split").optional());

  public static final TableKind GOLD_TERMS =
      new TableKind(
          "gold terms", A_TERM, Column.of("accepted", CellType.TERMS, "answers hypernyms"));

  public static final TableKind PATTERNS =
      new TableKind(
          "patterns", Column.of("name", VERBATIM, ""), Column.of("template", VERBATIM, "pattern"));

  public static final TableKind STOP_WORDS =
      new TableKind("stop-words", Column.of("word", VERBATIM, "stopword stopwords term"));

  public static final TableKind PRODUCTS =
      new TableKind(
          "products",
          Column.of(
              "id",
              CellType.ID,
              "productid itemid handle urlhandle skuid sku sellersku itemsku asin asin1 productcode itemcode code"
                  + " 商品管理番号商品url 商品管理番号 商品id 商品コード 商品番号 管理番号 品番 コード 出品者sku"
                  + " 宝贝id 商品编号 商品编码 产品id 产品编号 商家编码 货号 编号 编码 商品編號 商品編碼 產品編號 貨號 編號"
                  + " jan janコード gtin ean upc 条码 条形码 商品条码"),
          Column.of(
                  "title",
                  CellType.TITLE,
                  "producttitle productname itemname itemtitle name 商品名 商品タイトル タイトル 品名 製品名 名前"
                      + " 商品标题 宝贝标题 标题 商品名称 宝贝名称 产品名称 名称 商品標題 標題 商品名稱 產品名稱 名稱 product item")
              .mayBeBlank(),
          Column.of(
                  "description",
                  CellType.PROSE,
                  "productdescription itemdescription bodyhtml body desc shortdescription caption itemcaption"
                      + " 商品説明 商品説明文 pc用商品説明文 説明 説明文 商品描述 宝贝描述 产品描述 描述 商品详情 详情 商品简介"
                      + " 商品說明 產品描述 商品詳情 說明")
              .optional(),
          Column.of(
                  "tags",
                  CellType.TAGS,
                  "tag producttags keywords labels タグ 商品タグ キーワード 検索キーワード 标签 商品标签 关键词 关键字 標籤 商品標籤 關鍵字")
              .optional(),
          Column.of("category", CellType.PATH, PATH_NAMES + " producttype googleproductcategory")
              .optional());

  /** A tree as the path of each category. */
  public static final TableKind TREE_PATHS =
      new TableKind(
          "tree",
          Column.of("id", CellType.ID, CATEGORY_IDS).optional(),
          Column.of("path", CellType.PATH, "fullpath fullname パス 路径 路徑 category " + PATH_NAMES));

  /** A tree as the parent of each category, given by its id or its name. */
  public static final TableKind TREE_PARENTS =
      new TableKind(
          "tree",
          Column.of("id", CellType.ID, CATEGORY_IDS).optional(),
          Column.of(
              "name",
              VERBATIM,
              "categoryname label title 名前 名称 名稱 分类名称 类目名称 分類名稱 " + LOWER + " " + CATEGORY_NAMES),
          Column.of(
                  "parent",
                  VERBATIM,
                  "parentid parentcategoryid parentcode pid parentcid parentcategory parentname 親id 親カテゴリid 親ジャンルid 親"
                      + " 父id 父级id 上级id 父分类id 父类目id 上级分类id 父级 上级 上级分类 上级类目 父級id 上層分類 "
                      + UPPER)
              .mayBeBlank());

  public TableKind(String name, Column... columns) {
    this(name, List.of(columns));
  }

  /** Whether the last column is a path, whose levels may also stand in several columns. */
  boolean endsWithPath() {
    return columns.get(columns.size() - 1).type() == CellType.PATH;
  }

  boolean has(CellType type) {
    return columns.stream().anyMatch(column -> column.type() == type);
  }

  int required() {
    return (int) columns.stream().filter(Column::required).count();
  }

  /** The columns for a message, with optional ones in brackets. */
  public String describe() {
    return columns.stream()
        .map(column -> column.required() ? column.name() : "[" + column.name() + "]")
        .collect(Collectors.joining(", "));
  }
}
