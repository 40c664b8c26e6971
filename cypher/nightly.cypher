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
  idProperty: 'sku', nameProperty: ['title', 'name'], textProperty: 'description',
  createClasses: true});

// On the first night and on Sundays, train and revise every edge. On other nights, type only
// the new and changed products, with the stored model.
CALL () {
  CALL hyper.status({profile: 'shop'}) YIELD kind
  RETURN collect(kind) AS kinds
}
CALL hyper.extract({profile: 'shop', retrain: NOT 'model' IN kinds OR date().dayOfWeek = 7})
YIELD run, products, created, updated, deleted, warnings
RETURN run, products, created, updated, deleted, warnings;
