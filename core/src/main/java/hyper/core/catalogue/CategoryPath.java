package hyper.core.catalogue;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The names of a category and its ancestors, from the top down. */
public record CategoryPath(List<String> names) {

  private static final Pattern SEPARATOR = Pattern.compile("[>＞]");

  /** The path in a text such as "a > b > c". It has no names if the text is blank. */
  public static CategoryPath of(String text) {
    return new CategoryPath(
        SEPARATOR.splitAsStream(text).map(String::strip).filter(name -> !name.isEmpty()).toList());
  }

  /** The path with these names. A ">" in a name would begin a level, so it becomes a look-alike. */
  public static CategoryPath of(List<String> names) {
    return of(
        names.stream()
            .map(name -> SEPARATOR.matcher(name).replaceAll("〉"))
            .collect(Collectors.joining(">")));
  }

  public static boolean hasSeparator(String text) {
    return SEPARATOR.matcher(text).find();
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  /** The last name. The path must have one. */
  public String name() {
    return names.get(names.size() - 1);
  }

  public CategoryPath parent() {
    return new CategoryPath(names.subList(0, names.size() - 1));
  }

  @Override
  public String toString() {
    return String.join(" > ", names);
  }
}
