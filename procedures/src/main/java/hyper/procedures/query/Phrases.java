package hyper.procedures.query;

import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.neo4j.graphdb.Relationship;

/** The sentences of explanations and questions, in the language that the reader has chosen. */
public record Phrases(ResourceBundle bundle) {
  public static final Key<String> LOCALE =
      Key.choice(
          "locale",
          "en",
          List.of("en", "ja", "zh"),
          "The language of verdicts, reasons and questions.");

  public static Phrases of(Settings settings) {
    return new Phrases(
        ResourceBundle.getBundle(
            "hyper.procedures.phrases", Locale.forLanguageTag(settings.get(LOCALE))));
  }

  /** A phrase with its blanks filled in. */
  public String say(String key, Object... arguments) {
    return String.format(Locale.ROOT, bundle.getString(key), arguments);
  }

  boolean has(String key) {
    return bundle.containsKey(key);
  }

  /** Names as a list within a sentence. */
  String list(List<String> names) {
    return String.join(say("comma"), names);
  }

  /** Who made a stored decision and when, to follow a verb. */
  String signature(Relationship decision) {
    String by = Values.text(decision, Property.BY);
    return (by.isEmpty() ? "" : say("by", by))
        + Values.decidedAt(decision)
            .map(
                at ->
                    say(
                        "at",
                        DateTimeFormatter.ISO_DATE_TIME.format(at.truncatedTo(ChronoUnit.SECONDS))))
            .orElse("");
  }
}
