package hyper.readers.wiki;

import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.core.text.Document.Kind;
import hyper.core.text.Document.Link;
import hyper.core.text.Language;
import hyper.readers.Limits;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An article or a category page of a dump.
 *
 * @param title without its namespace
 * @param listedCategories those that the dump lists beside the wikitext
 * @param redirects the titles that the dump lists as leading to it
 */
record WikiPage(
    Place place,
    String title,
    boolean isCategory,
    String wikitext,
    List<String> listedCategories,
    List<String> redirects) {
  private static final Pattern REDIRECT =
      Pattern.compile("\\s*+[#＃](?i:redirect|転送|リダイレクト|重定向|重新導向)\\s*+:?\\s*+\\[\\[([^\\]|]*+)");

  /**
   * The page, unless it can say nothing about terms, which the tally then counts.
   *
   * @param model the kind of its content, or the empty string if the dump does not say
   */
  static Optional<WikiPage> of(
      Place place,
      Titles.Namespace namespace,
      String title,
      String model,
      String wikitext,
      Tally tally) {
    boolean category = namespace == Titles.Namespace.CATEGORY;
    if (!(category || namespace == Titles.Namespace.MAIN)
        || !(model.isEmpty() || model.equals("wikitext"))) {
      tally.skip("pages that are neither articles nor categories", place);
      return Optional.empty();
    }
    if (title.isEmpty() || title.length() > Limits.TERM) {
      throw place.fault(
          "the page needs a title of 1 to " + Limits.TERM + " characters. Correct it.");
    }
    if (wikitext.isBlank()) {
      tally.skip("pages without text", place);
      return Optional.empty();
    }
    return Optional.of(new WikiPage(place, title, category, wikitext, List.of(), List.of()));
  }

  /** Refuses a dump that declares another of Hyper's languages. */
  static void requireLanguage(String declared, Language language, Place place) {
    if (Languages.CODES.contains(declared) && !declared.equals(language.code())) {
      throw place.fault(
          "this is a dump in '" + declared + "'. Load it with --lang " + declared + ".");
    }
  }

  WikiPage with(List<String> categories, List<String> titlesOfRedirects) {
    return new WikiPage(place, title, isCategory, wikitext, categories, titlesOfRedirects);
  }

  Optional<Document> parse(Tally tally) {
    Optional<Preprocessor.Result> result = Preprocessor.run(title, wikitext);
    if (result.isEmpty()) {
      tally.skip("pages nested deeper than " + Limits.NESTING + ", or too long", place);
      return Optional.empty();
    }
    Preprocessor.Result page = result.get();
    if (isCategory ? !Titles.isAboutThings(title) : page.maintenance()) {
      tally.skip("maintenance pages", place);
      return Optional.empty();
    }
    List<String> categories =
        Stream.concat(page.categories().stream(), listedCategories.stream().map(Titles::normalize))
            .distinct()
            .toList();
    Matcher redirect = REDIRECT.matcher(wikitext);
    Optional<String> target =
        redirect.lookingAt() ? Optional.of(redirect.group(1)) : Optional.empty();
    if (isCategory) {
      return Optional.of(category(page, categories, target.orElse(page.movedTo()), tally));
    }
    return Optional.of(
        target.isPresent()
            ? redirect(target.get(), categories, tally)
            : article(page, categories, tally));
  }

  private Document category(
      Preprocessor.Result page, List<String> parents, String target, Tally tally) {
    if (!target.isEmpty()) {
      tally.read("category redirects");
      return withoutText(
          Kind.CATEGORY_REDIRECT, aboutThings(List.of(Titles.category(target))), List.of());
    }
    if (page.maintenance() || parents.stream().anyMatch(Titles::holdsHiddenCategories)) {
      tally.read("hidden categories");
      return withoutText(Kind.CATEGORY_REDIRECT, List.of(), List.of());
    }
    tally.read("category pages");
    return withoutText(
        Kind.CATEGORY, page.disambiguation() ? List.of() : aboutThings(parents), List.of());
  }

  private Document redirect(String target, List<String> categories, Tally tally) {
    tally.read("redirects");
    boolean term = Titles.namesATerm(title);
    // A redirect with categories names a thing of its own, such as a work of the target's.
    String article = term && categories.isEmpty() ? Titles.article(target) : "";
    List<Link> links = article.isEmpty() ? List.of() : List.of(new Link(title, article));
    return withoutText(Kind.REDIRECT, term ? aboutThings(categories) : List.of(), links);
  }

  private Document article(Preprocessor.Result page, List<String> categories, Tally tally) {
    Prose prose = new Prose(title, page.text());
    String text = prose.text();
    boolean term =
        !page.disambiguation()
            && categories.stream().noneMatch(Titles::holdsDisambiguationPages)
            && Titles.isArticle(title, text, categories);
    tally.read(term ? "articles" : "list and disambiguation pages");
    if (!term) {
      return new Document(
          title, Kind.TEXT, title, text, List.of(), prose.links(), List.of(), prose.outline());
    }
    List<Link> links = new ArrayList<>(prose.links());
    redirects.stream()
        .map(Titles::article)
        .filter(name -> !name.isEmpty())
        .forEach(name -> links.add(new Link(name, title)));
    return new Document(
        title,
        Kind.ARTICLE,
        title,
        text,
        aboutThings(categories),
        List.copyOf(links),
        page.infoboxes(),
        prose.outline());
  }

  private static List<String> aboutThings(List<String> categories) {
    return categories.stream().filter(Titles::isAboutThings).toList();
  }

  private Document withoutText(Kind kind, List<String> categories, List<Link> links) {
    return new Document(title, kind, title, "", categories, links, List.of());
  }
}
