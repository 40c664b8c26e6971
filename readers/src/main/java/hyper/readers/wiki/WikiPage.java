package hyper.readers.wiki;

import hyper.core.text.Document;
import hyper.core.text.Document.Kind;
import hyper.core.text.Document.Link;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An article or a category page of a dump.
 *
 * @param title without its namespace
 */
record WikiPage(Place place, String title, boolean isCategory, String wikitext) {
  private static final Pattern REDIRECT =
      Pattern.compile("\\s*+[#＃](?i:redirect|転送|リダイレクト|重定向|重新導向)\\s*+:?\\s*+\\[\\[([^\\]|]*+)");

  Optional<Document> parse(Tally tally) {
    Optional<Preprocessor.Result> result = Preprocessor.run(title, wikitext);
    if (result.isEmpty()) {
      tally.skip("pages nested deeper than " + Limits.NESTING + ", or too long", place);
      return Optional.empty();
    }
    Preprocessor.Result page = result.get();
    Matcher redirect = REDIRECT.matcher(wikitext);
    boolean redirects = redirect.lookingAt();
    if (page.upkeep() || (isCategory && (redirects || !Titles.isAboutThings(title)))) {
      tally.skip("maintenance pages", place);
      return Optional.empty();
    }
    boolean term = Titles.namesATerm(title) && !page.disambiguation();
    List<String> categories =
        term ? page.categories().stream().filter(Titles::isAboutThings).toList() : List.of();
    if (isCategory) {
      tally.read("category pages");
      return Optional.of(withoutText(Kind.CATEGORY, categories, List.of()));
    }
    if (redirects) {
      tally.read("redirects");
      // A redirect with categories names a thing of its own, such as a work of the target's.
      String target = term && page.categories().isEmpty() ? Titles.article(redirect.group(1)) : "";
      List<Link> links = target.isEmpty() ? List.of() : List.of(new Link(title, target));
      return Optional.of(withoutText(Kind.REDIRECT, categories, links));
    }
    tally.read(term ? "articles" : "list and disambiguation pages");
    Prose prose = new Prose(title, page.text());
    return Optional.of(
        new Document(
            title,
            term ? Kind.ARTICLE : Kind.TEXT,
            title,
            prose.text(),
            categories,
            prose.links(),
            term ? page.infoboxes() : List.of()));
  }

  private Document withoutText(Kind kind, List<String> categories, List<Link> links) {
    return new Document(title, kind, title, "", categories, links, List.of());
  }
}
