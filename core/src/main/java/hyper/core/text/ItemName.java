package hyper.core.text;

import hyper.core.text.Outline.Item;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name that a list item opens with, without the remark that follows it.
 *
 * @param marked whether a link or quotation marks show that it is a name, whatever its grammar
 * @param quoted whether it stands in the marks of a work's title
 * @param doubtful whether it may only label what follows, as in 北海道：札幌市
 */
record ItemName(String term, boolean marked, boolean quoted, boolean doubtful) {
  private static final int MAX_LENGTH = 40;

  /** Two names with a comma between them may as well be a name and its description. */
  private static final int MIN_ENUMERATION = 3;

  private static final Pattern ORDINAL =
      Pattern.compile("^(?:[★☆●○◎◆■]|(?:初|第?\\d+)[代任位屆届][\\s：:]+)");

  /** Two names in one item: 上海市・瀋陽市, or a district and a town. */
  private static final Pattern JOINED =
      Pattern.compile("\\p{IsHan}[・･～/／&＆]\\p{IsHan}|\\p{IsHan}{3} \\S");

  private static final Pattern WORK = Pattern.compile("[『《]([^『』《》]{1,40})[』》]");
  private static final Pattern REMARK =
      Pattern.compile("\\s*(?:[（(【\\[※：:、，,…→]|\\s[-–—―－/]|[-–—―－]\\s|——)|\u3000");
  private static final Pattern ASIDE = Pattern.compile("^\\s*[（(][^（）()]*[）)]");
  private static final Pattern NO_NAME =
      Pattern.compile("[。「」『』《》=＝]|^[\\d\\p{P}\\s]*$|^\\d+(?:年|月|日|世紀|世纪)|^第\\d+[屆届]|[:/]/");

  /** The names in an item of a list of things of this type: none if it is a statement. */
  static List<ItemName> of(Item item, NounType type) {
    String text = ORDINAL.matcher(item.text()).replaceFirst("");
    Matcher work = WORK.matcher(text);
    if (type == NounType.WORK && work.lookingAt()) {
      return List.of(new ItemName(work.group(1).strip(), true, true, false));
    }
    boolean linked = !item.label().isEmpty() && text.startsWith(item.label());
    Matcher remark = REMARK.matcher(text);
    int end = remark.find(linked ? item.label().length() : 0) ? remark.start() : text.length();
    String name = text.substring(0, end).strip();
    String rest = ASIDE.matcher(text.substring(end)).replaceFirst("").strip();
    // Words straight after the brackets carry on a sentence: 甲（乙市）は…
    if (!isName(name) || !(rest.isEmpty() || opensRemark(rest))) {
      return List.of();
    }
    if (type == NounType.WORK && work.find()) {
      return List.of(); // The author, then the title.
    }
    boolean doubtful = !rest.isEmpty() && "：:、，,→".indexOf(rest.charAt(0)) >= 0;
    if (linked && !name.equals(item.label())) {
      return List.of(); // The link is only part of a phrase.
    }
    if (linked && !item.article().isEmpty()) {
      // A link may lead to something else, such as the series that a work belongs to.
      boolean same = Title.of(item.article()).name().equals(name);
      return List.of(new ItemName(same ? item.article() : name, true, false, doubtful));
    }
    List<String> parts = Arrays.stream(text.split("、", -1)).map(String::strip).toList();
    if (parts.size() >= MIN_ENUMERATION
        && parts.stream().allMatch(part -> isName(part) && !REMARK.matcher(part).find())) {
      return parts.stream().map(part -> new ItemName(part, false, false, false)).toList();
    }
    return JOINED.matcher(name).find()
        ? List.of()
        : List.of(new ItemName(name, false, false, doubtful));
  }

  private static boolean opensRemark(String rest) {
    return REMARK.matcher(" " + rest).lookingAt();
  }

  private static boolean isName(String name) {
    return name.length() <= MAX_LENGTH && !NO_NAME.matcher(name).find();
  }
}
