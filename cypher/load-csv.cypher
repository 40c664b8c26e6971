// Loads a CSV file of tags as a source, and extracts. Run it again and the file's rows replace those
// of last time; if it fails half-way, the old rows still count.
// Copy samples/tags.csv to the server's import folder, then: cypher-shell -f load-csv.cypher

CALL hyper.init();

CALL hyper.source.begin('tags.csv', {lang: 'ja', kind: 'categories'});

// 10,000 rows a transaction. In Browser, put :auto before this statement.
MATCH (opened:HyperLoad {source: 'tags.csv', lang: 'ja', state: 'open'})
LOAD CSV WITH HEADERS FROM 'file:///tags.csv' AS row
WITH opened.id AS id, linenumber() / 10000 AS batch,
  {term: coalesce(row.term, ''), category: coalesce(row.category, '')} AS row
WITH id, batch, collect(row) AS rows
CALL (id, rows) {
  CALL hyper.load.categories(rows, {load: id}) YIELD created, skipped
  RETURN created, skipped
} IN TRANSACTIONS OF 1 ROW
RETURN sum(created) AS created, sum(skipped) AS skipped;

// An empty file, or one with other headers, loads no tag and replaces nothing.
MATCH (opened:HyperLoad {source: 'tags.csv', lang: 'ja', state: 'open'})
WHERE EXISTS { ()-[:IN_CATEGORY {hyperLoad: opened.id}]->() }
CALL hyper.source.commit(opened.id) YIELD source, rows
RETURN source, rows;

CALL hyper.extract({lang: 'ja'}) YIELD run, created, updated, deleted
RETURN run, created, updated, deleted;
