package hyper.loaders.report;

import hyper.loaders.database.Database;
import hyper.loaders.tree.ProductCounts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The page, with one part for each language.
 *
 * @param config the keys that select a profile and a language
 */
record ReportPage(Html html, Database database, Map<String, Object> config) {
  void write(List<Overview> overviews) {
    html.add(
        """
        <!DOCTYPE html>
        <html lang=en><head><meta charset=utf-8>
        <meta http-equiv=Content-Security-Policy content="default-src 'none'; style-src 'unsafe-inline'">
        <meta name=viewport content="width=device-width, initial-scale=1">
        <title>Taxonomy report</title><style>""");
    html.out().print(styleSheet());
    html.add("</style></head><body><header><h1>Taxonomy report</h1>");
    if (config.containsKey("profile")) {
      html.add("<span>Profile %s</span>", config.getOrDefault("profile", ""));
    }
    for (Overview overview : overviews) {
      html.add(
          "<nav>%2$s: <a href=\"#%1$s\">Sizes</a> <a href=\"#%1$s-tree\">Tree</a>"
              + " <a href=\"#%1$s-doubts\">What to check</a></nav>",
          overview.lang(), languageName(overview));
    }
    html.add("</header>");
    overviews.forEach(this::language);
    html.add("</body></html>");
  }

  private void language(Overview overview) {
    Map<String, Object> scope = new HashMap<>(config);
    scope.put("lang", overview.lang());
    List<Term> classes = overview.classes();
    List<Term> roots = classes.stream().filter(Term::isRoot).toList();
    long classified = overview.terms().filter(term -> !term.isRoot()).count();

    // The language chooses between the Japanese and the Chinese shapes of characters.
    html.add(
        "<section id=\"%1$s\" lang=\"%1$s\"><h2>%2$s</h2>",
        overview.lang(), languageName(overview));
    html.add("<div class=figures>");
    figure(
        classified,
        "terms have a class",
        percent(classified, countTerms(scope)) + " of all terms in the graph");
    figure(overview.edges().count(), "direct edges", origins(overview));
    figure(classes.size(), "classes", "terms with a member");
    List<Term> largest = roots.stream().limit(TreeTop.ROOTS).toList();
    figure(
        roots.size(),
        "roots",
        "the %d largest hold %s of the terms with a class"
            .formatted(largest.size(), percent(overview.countBelow(largest), classified)));
    IntSummaryStatistics depths =
        overview
            .terms()
            .mapToInt(term -> term.depth)
            .filter(depth -> depth > 0)
            .summaryStatistics();
    figure(
        Math.max(0, depths.getMax()),
        "steps deep at most",
        String.format(Locale.ROOT, "to the nearest root; %.1f on average", depths.getAverage()));
    html.add("</div><div class=plots>");
    Plots.of(overview).forEach(plot -> plot.write(html));

    html.add("</div>");
    ProductCounts.read(database, scope).forEach(counts -> products(counts, overview));
    html.add("<h3 id=\"%s-tree\">The top of the tree</h3>", overview.lang());
    new TreeTop(html, classified).write(roots);

    html.add("<h3 id=\"%s-doubts\">What to check</h3>", overview.lang());
    Doubts doubts = new Doubts(html, overview, classes);
    doubts.weakParents();
    doubts.strayRoots();
    doubts.disputedSeeds(database, scope);
    html.add("</section>");
  }

  private void products(ProductCounts counts, Overview overview) {
    html.add("<h3>Products</h3><div class=figures>");
    List<ProductCounts.OfClass> types =
        counts.classes().stream()
            .filter(each -> each.direct() > 0)
            .sorted(Comparator.comparingLong(ProductCounts.OfClass::direct).reversed())
            .toList();
    figure(counts.products(), "products", "they are no terms, and count nowhere else on this page");
    figure(
        counts.typed(),
        "have a type",
        percent(counts.typed(), counts.products()) + " of the products");
    figure(
        counts.placed(),
        "have a category",
        percent(counts.placed(), counts.products()) + " of the products");
    figure(types.size(), "types", "terms that are some product's type");
    html.add("</div>");
    Map<String, String> parents =
        overview
            .edges()
            .filter(Term.Edge::holds)
            .collect(
                Collectors.groupingBy(
                    edge -> edge.hyponym().key,
                    Collectors.mapping(edge -> edge.hypernym().name, Collectors.joining(", "))));
    html.add("<h4>The largest types</h4>");
    html.table(
        "<th>Type</th><th class=n>Products</th><th>Its classes</th>",
        types,
        type ->
            html.add(
                "<td>%s</td><td class=n>%,d</td><td>%s</td>",
                type.name(), type.direct(), parents.getOrDefault(type.key(), "none")));
  }

  private void figure(long count, String what, String remark) {
    html.add("<div><b>%,d</b> %s<small>%s</small></div>", count, what, remark);
  }

  private long countTerms(Map<String, Object> scope) {
    return database
        .query(
            "CALL hyper.keys($config) YIELD key RETURN count(*) AS terms", Map.of("config", scope))
        .first()
        .integer("terms");
  }

  private static String origins(Overview overview) {
    return overview
        .edges()
        .collect(Collectors.groupingBy(Term.Edge::origin, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(origin -> String.format(Locale.ROOT, "%,d %s", origin.getValue(), origin.getKey()))
        .collect(Collectors.joining(", "));
  }

  /** Rounded down, so that 100% means all. */
  private static String percent(long part, long whole) {
    return 100 * part / Math.max(1, Math.max(part, whole)) + "%";
  }

  private static String languageName(Overview overview) {
    return Locale.forLanguageTag(overview.lang()).getDisplayLanguage(Locale.ENGLISH);
  }

  private static String styleSheet() {
    try (InputStream in = ReportPage.class.getResourceAsStream("report.css")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
