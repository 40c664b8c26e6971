// Classes that have no hypernym, largest first, with Hyper's guesses. One accepted pair joins a whole branch to the tree.
MATCH (class:Term)
WHERE (class)<-[:ISA]-() AND NOT (class)-[:ISA|MERGED_INTO]->()
WITH class, COUNT { (class)<-[:ISA]-() } AS terms
ORDER BY terms DESC, class.key LIMIT 50
CALL (class) {
  CALL hyper.suggest([class.name], {lang: class.lang, limit: 3}) YIELD hypernym
  RETURN collect(hypernym) AS guesses
}
RETURN class.name AS class, class.lang AS lang, terms, guesses;

// Categories whose members got no class at all, with the most such members first.
MATCH (term:Term)-[:IN_CATEGORY]->(category)
WHERE NOT (term)-[:ISA|MERGED_INTO]->()
WITH category, collect(DISTINCT term.name) AS orphans
RETURN category.name AS category, size(orphans) AS orphans, orphans[..5] AS sample
ORDER BY orphans DESC, category LIMIT 50;
