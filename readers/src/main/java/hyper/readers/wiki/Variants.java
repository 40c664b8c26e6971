package hyper.readers.wiki;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chinese Wikipedia's markup for regional wording: {@code -{zh-cn:软件;zh-tw:軟體}-}. */
final class Variants {
  private static final List<String> PREFERRED = List.of("zh-cn", "zh-hans", "zh", "zh-sg");
  private static final Pattern CHOICE = Pattern.compile("(?:^|=>)\\s*+(zh(?:-[a-z]{2,4})?)\\s*+:");

  /** Flags of rules that change the title or later text, and show nothing themselves. */
  private static final Pattern SILENT = Pattern.compile("[HTDN-](;.*)?");

  private Variants() {}

  /** The mainland wording, given the parts between the markup's pipes. */
  static String choose(List<String> parts) {
    if (parts.size() > 1 && SILENT.matcher(parts.get(0).strip()).matches()) {
      return "";
    }
    String rule = parts.get(parts.size() - 1);
    Map<String, String> wordings = new LinkedHashMap<>();
    for (String choice : rule.split(";", -1)) {
      Matcher region = CHOICE.matcher(choice);
      if (region.find()) {
        wordings.putIfAbsent(region.group(1), choice.substring(region.end()).strip());
      }
    }
    return PREFERRED.stream()
        .filter(wordings::containsKey)
        .map(region -> wordings.getOrDefault(region, ""))
        .findFirst()
        .or(() -> wordings.values().stream().findFirst())
        .orElse(rule);
  }
}
