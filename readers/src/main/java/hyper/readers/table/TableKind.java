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
          HYPERNYM,
          Column.of("label", CellType.DECISION, LABEL_NAMES),
          Column.of("by", TEXT, "curator reviewer").optional(),
          Column.of("at", TEXT, "decidedat").optional(),
          Column.of("lang", TEXT, "language").optional());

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

  public TableKind(String name, Column... columns) {
    this(name, List.of(columns));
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
