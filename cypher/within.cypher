// Work on what lies under one category, here agriculture, and leave the rest as it is.
// Where the categories drift off the subject, add the key except: ['休闲'] to each call.
:param within => '农业';

CALL hyper.extract({within: $within});
CALL hyper.review({within: $within, mode: 'categories'});
CALL hyper.review({within: $within, limit: 50});

// Its classes, largest first, with their hypernyms. Those without any are the roots of its trees.
CALL hyper.taxonomy({within: $within, classesOnly: true}) YIELD term, size, hypernyms
RETURN term, size, [edge IN hypernyms | edge.term] AS hypernyms
ORDER BY size DESC, term LIMIT 100;
