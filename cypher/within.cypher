// Work on what lies under one category, here agriculture, and leave the rest as it is.
// Where the categories drift off the subject, add the key except: ['休闲'] to each call.
:param within => '农业';

CALL hyper.extract({within: $within});
CALL hyper.review({within: $within, mode: 'categories'});
CALL hyper.review({within: $within, limit: 50});

// Its classes, by how many of its terms lie directly under each. A class that is not inside belongs to another part of the graph.
CALL hyper.taxonomy({within: $within}) YIELD term, hypernyms, inside
UNWIND [{class: term, inside: inside}] + [edge IN hypernyms | {class: edge.term, child: term}] AS fact
WITH fact.class AS class, max(fact.inside) AS inside, collect(fact.child) AS children
WHERE children <> []
RETURN class, size(children) AS terms, inside, children[..5] AS sample
ORDER BY terms DESC, class LIMIT 100;

// Its roots: the classes inside it that have no hypernym at all.
CALL hyper.taxonomy({within: $within}) YIELD term, hypernyms, inside
WHERE inside AND hypernyms = []
RETURN term ORDER BY term LIMIT 100;

// A class and its kinds alone, without what is only tagged with it. Here: tea.
CALL hyper.taxonomy({under: '茶'}) YIELD term, hypernyms
RETURN term, [edge IN hypernyms | edge.term] AS hypernyms;
