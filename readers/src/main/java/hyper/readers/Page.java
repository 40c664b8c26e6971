package hyper.readers;

import hyper.core.text.Document;
import hyper.core.text.LanguageFilter;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A document that is cut from its file but not yet parsed, so that any thread can do the costly
 * part.
 *
 * @param size roughly the characters or bytes that it holds
 */
public record Page(int size, Supplier<Optional<Document>> parser) {
  /** The document, or nothing if it is skipped. Each call counts it in the tally. */
  public Optional<Document> parse() {
    return parser.get();
  }

  /** The same, unless the document is clearly in another language. */
  public Optional<Document> parse(LanguageFilter filter, Tally tally) {
    return parse()
        .filter(
            document -> {
              Optional<String> foreign = filter.foreignLanguage(document.text());
              foreign.ifPresent(
                  language ->
                      tally.skip(
                          "documents in " + language,
                          document.title().isEmpty() ? document.id() : document.title()));
              return foreign.isEmpty();
            });
  }
}
