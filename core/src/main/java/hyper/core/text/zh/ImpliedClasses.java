package hyper.core.text.zh;

import java.util.List;
import java.util.regex.Pattern;

/** The classes that an opening takes for granted: only a person has a courtesy name. */
final class ImpliedClasses {
  private record Sign(Pattern clause, String implied) {
    Sign(String clause, String implied) {
      this(Pattern.compile(clause), implied);
    }
  }

  static final String PERSON = "人物";

  private static final List<Sign> SIGNS =
      List.of(
          new Sign(
              "^(?:表?字.{1,3}$|[自别]?号.{2,4}$|祖籍|籍贯|谥号?|本姓|俗姓|.{0,12}出生[于在]|生于|.{0,12}毕业于)"
                  + "|(?:[之长次三四五幼独庶嫡养][子女]|儿子|女儿|[之的][弟兄妻孙父母]|[省市县州郡府乡村]人|第.{1,2}[子女])(?:$|、)",
              PERSON),
          new Sign("鱼纲", "鱼类"),
          new Sign("年中?的第\\d+天", "日期"),
          new Sign("^(?:由.{2,20}(?:执导|导演)|本片|该片)", "电影"));

  /** The start of a clause that tells a fact about its subject and not a class. */
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "[表小]?字|[自别外年庙]?号|讳|[幼乳小]名|.译|靠|满洲|.{1,3}族$|名[^将臣家人著]|祖籍|籍贯|原籍|谥|[本俗]?姓|出?生于|出身|.{0,2}(?:面积|人口|海拔|全长|身高|总部|编号|地址)"
              + "|[英日韩法德俄]文|[英日韩法德俄]语|化学式|分子式|缩写|学名|作者|[父母]");

  private ImpliedClasses() {}

  static List<String> classes(SentenceTopic topic) {
    return SIGNS.stream()
        .filter(sign -> topic.predicates().stream().anyMatch(each -> each.contains(sign.clause())))
        .map(Sign::implied)
        .limit(1)
        .toList();
  }

  static boolean isAttribute(Clause clause) {
    return clause.startsWith(ATTRIBUTE);
  }
}
