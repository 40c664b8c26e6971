package hyper.benchmarks.speed.graph;

/**
 * Loading and propagation as a careful user would write them in Cypher. Each term's own weights are
 * stored first, which is about twice as fast as working them out again for every neighbour.
 */
final class CypherPeer {
  static final String EVIDENCE =
      """
      UNWIND $rows AS row
      MERGE (a:Term {lang: 'ja', key: row[0]}) ON CREATE SET a.name = row[0]
      MERGE (b:Term {lang: 'ja', key: row[1]}) ON CREATE SET b.name = row[1]
      MERGE (a)-[e:EVIDENCE]->(b) SET e.patterns = [row[2]], e.counts = [row[3]]""";

  static final String SIMILARITY =
      """
      UNWIND $rows AS row
      MERGE (a:Term {lang: 'ja', key: row[0]}) ON CREATE SET a.name = row[0]
      MERGE (b:Term {lang: 'ja', key: row[1]}) ON CREATE SET b.name = row[1]
      MERGE (a)-[s:SIMILAR]-(b) SET s.similarity = row[2]""";

  /** Eq. 2, 4 and 6. */
  static final String OWN_WEIGHTS =
      """
      MATCH (any:Term) WITH count(any) AS terms
      MATCH (term:Term)
      CALL (term, terms) {
        MATCH (term)-[e:EVIDENCE]->(class)
        WITH e, reduce(roots = 0.0, count IN e.counts | roots + sqrt(count)) ^ 2
             * (1.0 + terms) / (1 + COUNT { (class)<-[:EVIDENCE]-() }) AS weight
        WITH collect([e, weight]) AS own, sum(weight) AS total
        UNWIND own AS pair
        WITH pair[0] AS e, pair[1] * log(total) / total AS weight
        SET e.weight = weight
      } IN TRANSACTIONS OF 2000 ROWS""";

  /** Eq. 7, for the variable {@code term}. */
  private static final String WEIGHTS =
      """
      CALL (term) {
        MATCH (term)-[e:EVIDENCE]->(class) RETURN class, e.weight AS part
        UNION ALL
        MATCH (term)-[s:SIMILAR]-(other) WITH other, 0.1 * s.similarity AS factor
        MATCH (other)-[e:EVIDENCE]->(class) WHERE class <> term
        RETURN class, factor * e.weight AS part
      }
      WITH term, class, sum(part) AS weight ORDER BY weight DESC
      """;

  /** The five heaviest hypernyms of each term, as {@code hypernym} and {@code weight}. */
  static final String PROPAGATE =
      "MATCH (term:Term) CALL (term) {"
          + WEIGHTS
          + "LIMIT 5 RETURN class.name AS hypernym, weight } WITH term.name AS term, hypernym, weight";

  /** Writes those of the five whose share of the term's weight reaches 0.1. */
  static final String EXTRACT =
      "MATCH (term:Term) CALL (term) {"
          + WEIGHTS
          + """
          WITH term, collect([class, weight])[..5] AS best, 1 + sum(weight) AS whole
          UNWIND best AS pair
          WITH term, pair[0] AS class, pair[1] / whole AS score WHERE score >= 0.1
          MERGE (term)-[isA:ISA]->(class)
          SET isA.score = score, isA.depth = 1, isA.origin = 'extracted'
          } IN TRANSACTIONS OF 2000 ROWS""";

  private CypherPeer() {}
}
