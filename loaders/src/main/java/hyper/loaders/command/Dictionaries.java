package hyper.loaders.command;

import hyper.core.languages.Languages;
import java.util.List;

/** Loads segmenters' dictionaries on a core that the start of Neo4j leaves idle. */
final class Dictionaries {
  private Dictionaries() {}

  static void loadInBackground(List<String> langs) {
    Thread thread =
        new Thread(
            () -> langs.forEach(lang -> Languages.of(lang).words("山")), "hyper-dictionaries");
    // A fault here comes again, and is reported, where the dictionary is needed.
    thread.setUncaughtExceptionHandler((dead, fault) -> {});
    thread.setDaemon(true);
    thread.start();
  }
}
