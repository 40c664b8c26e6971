package hyper.loaders.report;

import hyper.core.HyperException;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.languages.Languages;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The places where one decision of a curator would mend the most. */
record Doubts(Html html, Overview overview, List<Term> classes) {
  private static final int LARGE_CLASSES = 200;
  private static final double SURE = 0.95;
  private static final int EXAMPLES = 4;

  /** The review queue holds this many questions at most. */
  private static final String DISPUTED =
      """
      WITH $config AS config
      CALL hyper.review(config{.*, mode: 'seeds', limit: 10000}) YIELD hyponym, hypernym, note
      RETURN hyponym, hypernym, note""";

  void weakParents() {
    List<Term.Edge> weak =
        classes.stream()
            .limit(LARGE_CLASSES)
            .flatMap(term -> term.edges.stream())
            .filter(edge -> edge.isEstimated() && edge.score() < SURE)
            .sorted(Comparator.comparingDouble(Doubts::stake).reversed())
            .toList();
    html.add("<h4>Doubtful parents of large classes (%,d)</h4>", weak.size());
    html.add(
        "<p>Edges from the %d largest classes that score under %.2f, first those that leave"
            + " the most terms in doubt. Settle one with <code>hyper.accept</code> or"
            + " <code>hyper.reject</code>; <code>hyper.explain</code> shows its evidence.</p>",
        LARGE_CLASSES, SURE);
    html.table(
        "<th>Class</th><th>Parent</th><th class=n>Score</th><th class=n>Terms below</th>"
            + "<th>Origin</th><th>Its largest members</th>",
        weak,
        edge ->
            html.add(
                "<td>%s</td><td>%s</td><td class=n>%.2f</td><td class=n>%,d</td><td>%s</td>"
                    + "<td>%s</td>",
                edge.hyponym().name,
                edge.hypernym().name,
                edge.score(),
                edge.hyponym().size,
                edge.origin(),
                examples(edge.hyponym())));
  }

  void strayRoots() {
    ConceptNames names = Backbone.shipped().names(Languages.of(overview.lang()));
    List<Term> strays =
        classes.stream()
            .filter(Term::isRoot)
            .filter(root -> names.mainSense(root.name).filter(Concept::isKind).isEmpty())
            .toList();
    html.add("<h4>Roots that are no kind (%,d)</h4>", strays.size());
    html.add(
        "<p>These classes have no parent, and are none of the backbone's kinds, such as person or"
            + " place. Give one a parent with <code>hyper.accept</code>.</p>");
    html.table(
        "<th>Root</th><th class=n>Terms below</th><th>Its largest members</th>",
        strays,
        root ->
            html.add(
                "<td>%s</td><td class=n>%,d</td><td>%s</td>",
                root.name, root.size, examples(root)));
  }

  void disputedSeeds(Database database, Map<String, Object> config) {
    List<Table.Row> seeds;
    try {
      seeds = database.query(DISPUTED, Map.of("config", config)).rows();
    } catch (HyperException e) {
      // A taxonomy that was only loaded has no review queue, and is still worth a report.
      html.add(
          "<h4>Disputed seeds</h4><p class=none>Not known. %s</p>", String.valueOf(e.getMessage()));
      return;
    }
    html.add("<h4>Disputed seeds (%,d)</h4>", seeds.size());
    html.add(
        "<p>Loaded pairs that the backbone contradicts. They count for nothing until you accept"
            + " them, and <code>hyper.review</code> asks about them.</p>");
    html.table(
        "<th>Term</th><th>Loaded class</th><th>Note</th>",
        seeds,
        seed ->
            html.add(
                "<td>%s</td><td>%s</td><td>%s</td>",
                seed.text("hyponym"), seed.text("hypernym"), seed.text("note")));
  }

  /**
   * An edge that is nearly sure, or so unlikely that it passes no member on, has little at stake.
   */
  private static double stake(Term.Edge edge) {
    return edge.score() * (1 - edge.score()) * edge.hyponym().size;
  }

  private static String examples(Term term) {
    return term.largestMembers(EXAMPLES).stream()
        .map(member -> member.name)
        .collect(Collectors.joining(", "));
  }
}
