// Extracted edges by the harm that they may do: the chance of being wrong, times the terms that hang on them.
MATCH (term:Term)-[edge:ISA {origin: 'extracted'}]->(class)
WITH term, edge, class, COUNT { (term)<-[:ISA]-() } AS below
RETURN term.name AS hyponym, class.name AS hypernym, '' AS label, round(edge.score, 2) AS score, below
ORDER BY (1 - edge.score) * (1 + below) DESC, hyponym LIMIT 50;

// The reasons behind the weakest edge.
MATCH (term:Term)-[edge:ISA {origin: 'extracted'}]->(class)
WITH term, class ORDER BY edge.score, term.key LIMIT 1
CALL hyper.explain(term.name, class.name, {lang: term.lang}) YIELD part, text, value
RETURN part, text, value;
