package hyper.loaders.report;

import hyper.loaders.console.Rows;
import hyper.loaders.console.Table;
import hyper.loaders.database.Database;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One language's taxonomy in memory, with the counts that the report shows. */
final class Overview {
  private final String lang;
  private final Map<String, Term> terms = new LinkedHashMap<>();

  private Overview(String lang) {
    this.lang = lang;
  }

  /** The taxonomy of each language that a configuration of hyper.taxonomy selects. */
  static List<Overview> read(Database database, Map<String, Object> config) {
    Map<String, Overview> overviews = new TreeMap<>();
    database.stream(
        "CALL hyper.taxonomy($config) YIELD lang, key, term, hypernyms"
            + " RETURN lang, key, term, hypernyms",
        Map.of("config", config),
        new Rows() {
          private List<String> columns = List.of();

          @Override
          public void columns(List<String> names) {
            columns = names;
          }

          @Override
          public void row(List<@Nullable Object> values) {
            Table.Row row = new Table.Row(columns, values);
            overviews.computeIfAbsent(row.text("lang"), Overview::new).add(row);
          }
        });
    for (Overview overview : overviews.values()) {
      overview.countSizes();
      overview.countDepths();
    }
    return List.copyOf(overviews.values());
  }

  String lang() {
    return lang;
  }

  Stream<Term> terms() {
    return terms.values().stream();
  }

  Stream<Term.Edge> edges() {
    return terms().flatMap(term -> term.edges.stream());
  }

  /** The terms with members, the largest first. */
  List<Term> classes() {
    return terms().filter(Term::isClass).sorted(Term.LARGEST_FIRST).toList();
  }

  /** How many terms lie below at least one of these. */
  int countBelow(List<Term> tops) {
    Set<Term> seen = new HashSet<>();
    Deque<Term> open = new ArrayDeque<>(tops);
    while (!open.isEmpty()) {
      open.pop().members.stream().filter(seen::add).forEach(open::push);
    }
    return seen.size();
  }

  private void add(Table.Row row) {
    Term term = terms.computeIfAbsent(row.text("key"), Term::new);
    term.name = row.text("term");
    for (Object listed : row.list("hypernyms")) {
      Map<?, ?> given = (Map<?, ?>) listed;
      Term hypernym = terms.computeIfAbsent(String.valueOf(given.get("key")), Term::new);
      double score = given.get("score") instanceof Number number ? number.doubleValue() : 1;
      Term.Edge edge = new Term.Edge(term, hypernym, score, String.valueOf(given.get("origin")));
      term.edges.add(edge);
      if (edge.holds()) {
        hypernym.members.add(term);
      }
    }
  }

  private void countSizes() {
    terms().filter(Term::isClass).forEach(term -> term.size = countBelow(List.of(term)));
  }

  private void countDepths() {
    Deque<Term> open = new ArrayDeque<>(terms().filter(Term::isRoot).toList());
    open.forEach(root -> root.depth = 0);
    while (!open.isEmpty()) {
      Term term = open.removeFirst();
      for (Term member : term.members) {
        if (member.depth < 0) {
          member.depth = term.depth + 1;
          open.addLast(member);
        }
      }
    }
  }
}
