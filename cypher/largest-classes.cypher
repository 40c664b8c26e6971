// The classes with the most terms below them. A wrong edge near the top spoils the most.
MATCH (class:Term)<-[edge:ISA]-(term)
WHERE NOT (term)-[:NOT_ISA]->(class)
WITH class, count(DISTINCT term) AS terms, count(DISTINCT CASE edge.depth WHEN 1 THEN term END) AS direct
ORDER BY terms DESC, class.key LIMIT 50
RETURN class.name AS class, class.lang AS lang, terms, direct,
  COLLECT { MATCH (class)-[:ISA {depth: 1}]->(above) RETURN DISTINCT above.name } AS hypernyms,
  COLLECT { MATCH (class)<-[:ISA {depth: 1}]-(below) RETURN DISTINCT below.name LIMIT 5 } AS sample;
