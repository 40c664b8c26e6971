package hyper.benchmarks.samples;

/** What a sample is drawn from. Each query gives the pairs to judge, as {@code a} and {@code b}. */
enum Population {
  DIRECT("direct edges", "MATCH (a:Term {lang: $lang})-[:ISA {origin: 'extracted'}]->(b)"),
  CLOSURE(
      "closure edges of terms outside the backbone",
      """
      MATCH (a:Term {lang: $lang})-[:ISA {origin: 'closure'}]->(b)
      WHERE NOT (a)-[:ISA {origin: 'backbone'}]->()"""),
  HEADINGS(
      "direct edges with evidence from a heading",
      """
      MATCH (a:Term {lang: $lang})-[:ISA {origin: 'extracted'}]->(b), (a)-[e:EVIDENCE]->(b)
      WHERE any(pattern IN e.patterns WHERE pattern STARTS WITH 'heading')"""),
  TOP(
      "parents of the 200 largest classes, outside the backbone",
      """
      MATCH (a:Term {lang: $lang})<-[member:ISA]-()
      WITH a, count(member) AS size ORDER BY size DESC, a.key LIMIT 200
      MATCH (a)-[r:ISA]->(b) WHERE r.origin IN ['extracted', 'seed'] AND r.disputed IS NULL"""),
  MERGES("merges", "MATCH (a:Term {lang: $lang})-[:MERGED_INTO]->(b)"),
  SENSES("further senses", "MATCH (a:Term {lang: $lang})-[:SENSE_OF]->(b)");

  private final String description;
  private final String match;

  Population(String description, String match) {
    this.description = description;
    this.match = match;
  }

  String description() {
    return description;
  }

  String query() {
    return match + " RETURN a.key AS key, a.name AS first, b.name AS second ORDER BY a.key, b.key";
  }

  /** How many are drawn. */
  int size() {
    return switch (this) {
      case DIRECT, CLOSURE, TOP -> 300;
      case HEADINGS -> 200;
      case MERGES, SENSES -> 100;
    };
  }

  /** What the judge's letters mean. */
  String key() {
    return switch (this) {
      case MERGES -> "s if the two are true synonyms, or n";
      case SENSES -> "s if the first is a real sense of the second, and not its main one, or n";
      default -> "i for an instance, s for a subclass, or n for neither or a fragment";
    };
  }
}
