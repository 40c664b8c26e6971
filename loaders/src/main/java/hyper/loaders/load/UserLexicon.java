package hyper.loaders.load;

import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import hyper.loaders.console.Table;
import java.util.List;
import java.util.Map;

/** The patterns, each a name and a template, and the stop words that the user has loaded. */
record UserLexicon(List<List<?>> patterns, List<String> stopWords) {
  static UserLexicon of(Job job) {
    Table.Row row =
        job.database()
            .query("CALL hyper.lexicon({lang: $lang})", Map.of("lang", job.language().code()))
            .first();
    return new UserLexicon(
        row.list("patterns").stream().<List<?>>map(List.class::cast).toList(),
        row.list("stopWords").stream().map(String::valueOf).toList());
  }

  Language extend(Language language) {
    if (patterns.isEmpty() && stopWords.isEmpty()) {
      return language;
    }
    return language.with(
        patterns.stream()
            .map(
                row -> LexicalPattern.parse(String.valueOf(row.get(0)), String.valueOf(row.get(1))))
            .toList(),
        stopWords);
  }
}
