package hyper.loaders.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that select what lies under a category. */
public final class WithinOptions {
  @Option(
      names = "--within",
      paramLabel = "CATEGORY",
      order = 20,
      description = "Only the terms under this category, with their hypernyms.")
  private @Nullable String within;

  @Option(
      names = "--within-depth",
      paramLabel = "N",
      order = 21,
      description = "With --within: the most steps down (default: any number).")
  private @Nullable Integer depth;

  @Option(
      names = "--except",
      paramLabel = "CATEGORY",
      order = 22,
      description = "With --within: a subcategory not to enter. May be repeated.")
  private List<String> except = new ArrayList<>();

  @Option(
      names = "--within-share",
      paramLabel = "S",
      order = 23,
      description =
          "With --within: enter a deeper category if more than this share of its tags lie within"
              + " (default: 0.5; 0 follows every tag).")
  private @Nullable Double share;

  @Option(
      names = "--under",
      paramLabel = "CLASS",
      order = 24,
      description =
          "Only the terms that are kinds or instances of this class, whatever their tags.")
  private @Nullable String under;

  /** Those that were given, as configuration keys. */
  public Map<String, Object> config() {
    Map<String, Object> config = new HashMap<>();
    if (within != null) {
      config.put("within", within);
    }
    if (under != null) {
      config.put("under", under);
    }
    if (depth != null) {
      config.put("withinDepth", depth);
    }
    if (share != null) {
      config.put("withinShare", share);
    }
    if (!except.isEmpty()) {
      config.put("except", except);
    }
    return config;
  }
}
