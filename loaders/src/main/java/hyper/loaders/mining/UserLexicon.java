package hyper.loaders.mining;

import hyper.core.text.Language;
import hyper.core.text.LexicalPattern;
import java.util.List;

/** The patterns, each a name and a template, and the stop words that the user has loaded. */
public record UserLexicon(List<List<?>> patterns, List<String> stopWords) {
  public static final UserLexicon NONE = new UserLexicon(List.of(), List.of());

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
