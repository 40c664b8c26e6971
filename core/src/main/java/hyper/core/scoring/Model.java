package hyper.core.scoring;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a method learnt from a whole graph, in a form that can be stored.
 *
 * @param parameters named arrays, small enough to read for every call
 * @param statistics numbers about single terms, read as they are needed
 */
public record Model(Map<String, float[]> parameters, Statistics statistics) {

  /** The parameter with this name; empty if the model has none. */
  public float[] parameter(String name) {
    return parameters.getOrDefault(name, new float[0]);
  }

  /** Numbers about terms, by key. */
  public interface Statistics {
    float @Nullable [] of(String key);
  }

  /** Statistics that are all in memory, as training leaves them. */
  public record Table(Map<String, float[]> byKey) implements Statistics {
    @Override
    public float @Nullable [] of(String key) {
      return byKey.get(key);
    }
  }
}
