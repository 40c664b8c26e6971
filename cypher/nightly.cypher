// One night's work on a graph of products and tags. docs/etl.md explains each step.
// Copy samples/products.csv to the server's import folder, then: cypher-shell -f nightly.cypher

// Your own load: the products that arrived or changed today.
CREATE CONSTRAINT product_sku IF NOT EXISTS FOR (p:Product) REQUIRE p.sku IS UNIQUE;

CREATE CONSTRAINT tag_name IF NOT EXISTS FOR (t:Tag) REQUIRE t.name IS UNIQUE;

LOAD CSV WITH HEADERS FROM 'file:///products.csv' AS row
MERGE (p:Product {sku: row.sku})
SET p.title = row.title, p.description = row.description
FOREACH (old IN [(p)-[r:TAGGED]->() | r] | DELETE old)
FOREACH (name IN split(row.tags, '|') |
  MERGE (t:Tag {name: name})
  MERGE (p)-[:TAGGED]->(t));

// Both are safe to repeat.
CALL hyper.init();

CALL hyper.configure('shop', {
  lang: 'ja', termLabel: 'Product', categoryLabel: 'Tag', categoryType: 'TAGGED',
  idProperty: 'sku', nameProperty: ['title', 'name'], textProperty: 'description'});

CALL hyper.mine({profile: 'shop'});

// On the first night and on Sundays, train and revise every edge. On other nights, score only
// today's products and their tags with the stored model.
LOAD CSV WITH HEADERS FROM 'file:///products.csv' AS row
UNWIND [row.title] + coalesce(split(row.tags, '|'), []) AS name
WITH collect(DISTINCT name) AS names
CALL () {
  CALL hyper.status({profile: 'shop'}) YIELD kind
  RETURN collect(kind) AS kinds
}
WITH names, 'model' IN kinds AND date().dayOfWeek <> 7 AS quick
CALL hyper.extract(CASE WHEN quick
  THEN {profile: 'shop', retrain: false, terms: names}
  ELSE {profile: 'shop'} END)
YIELD run, terms, created, updated, deleted
RETURN run, terms, created, updated, deleted;
