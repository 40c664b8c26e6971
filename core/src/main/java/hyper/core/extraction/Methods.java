package hyper.core.extraction;

import hyper.core.fusion.Fusion;
import hyper.core.projection.Projection;
import hyper.core.propagation.Propagation;
import hyper.core.scoring.Method;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import java.util.List;

/** The methods that a caller can choose from. */
public final class Methods {
  /** Every method, the default first. */
  public static final List<Method> ALL = List.of(new Fusion(), new Propagation(), new Projection());

  public static final Key<String> METHOD =
      Key.choice(
          "method",
          ALL.get(0).name(),
          ALL.stream().map(Method::name).toList(),
          "How pairs are scored.");

  private Methods() {}

  /** The method that the settings choose. */
  public static Method of(Settings settings) {
    String name = settings.get(METHOD);
    return ALL.stream().filter(method -> method.name().equals(name)).findFirst().orElseThrow();
  }

  /** The settings, with the chosen method's least scores where they give none. */
  public static Settings withMinScore(Settings settings) {
    Method method = of(settings);
    double mentions =
        settings.isGiven(Closure.MIN_SCORE)
            ? settings.get(Closure.MIN_SCORE)
            : method.minMentionScore();
    return Settings.DEFAULTS
        .with(Closure.MIN_SCORE, method.minScore())
        .with(Extraction.MIN_MENTION_SCORE, mentions)
        .with(settings);
  }
}
