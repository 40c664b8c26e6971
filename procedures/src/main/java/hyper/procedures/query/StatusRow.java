package hyper.procedures.query;

import java.time.ZonedDateTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One thing that Hyper holds or does.
 *
 * @param kind {@code source}, {@code text}, {@code model}, {@code run} or {@code problem}
 * @param profile the profiles whose graph it belongs to, or the empty string
 * @param run the id, if it is a run
 */
public record StatusRow(
    String kind,
    String name,
    String profile,
    String lang,
    String state,
    @Nullable Long run,
    @Nullable ZonedDateTime at,
    Map<String, Object> details) {}
