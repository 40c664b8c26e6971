// All the Cypher that the curation page can run. The page names a statement and gives its
// parameters, and the server adds the profile to $config.

// name: languages
CALL hyper.children(null, $config) YIELD lang RETURN lang
UNION
CALL hyper.status($config) YIELD kind, lang WHERE kind = 'source' RETURN lang;

// name: children
CALL hyper.children($term, $config);

// name: search
CALL hyper.search($text, $config);

// name: term
CALL hyper.term($term, $config);

// name: history
CALL hyper.history($term, $config);

// name: explain
CALL hyper.explain($hyponym, $hypernym, $config);

// name: review
CALL hyper.review($config);

// name: decide
CALL hyper.decide($rows, $config);

// name: decisions
CALL hyper.decisions($config);

// name: products
CALL hyper.products($config);

// name: status
CALL hyper.status($config);

// name: mine
CALL hyper.mine($config);

// name: extract
CALL hyper.extract($config) YIELD run, created, updated, deleted
RETURN run, created, updated, deleted;

// name: rollback
CALL hyper.rollback($run);

// name: changes
CALL hyper.changes($run);

// A run can change a million edges, so these two count the direct ones class by class.

// name: changesByClass
CALL hyper.changes($run) YIELD change, hyponym, hypernym, depth WHERE depth = 1
WITH change, hypernym, count(*) AS count, collect(hyponym)[..40] AS hyponyms ORDER BY count DESC
RETURN change, sum(count) AS count,
  collect({hypernym: hypernym, count: count, hyponyms: hyponyms})[..200] AS classes;

// name: preview
WITH $config AS config
CALL hyper.extract(config{.*, dryRun: true}) YIELD blocked, changes
// The null keeps a row for `blocked` when no direct edge changes.
UNWIND [edge IN changes WHERE edge.depth = 1] + [null] AS edge
WITH blocked, edge.change AS change, edge.hypernym AS hypernym, count(*) AS count,
  collect(edge.hyponym)[..40] AS hyponyms ORDER BY count DESC
RETURN blocked, change, sum(count) AS count,
  collect({hypernym: hypernym, count: count, hyponyms: hyponyms})[..200] AS classes;
