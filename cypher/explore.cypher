// Explore a term. Set the two parameters, then run the statements one at a time.
:param lang => 'zh';
:param term => '绿茶';

// Terms whose names contain it.
CALL hyper.search($term, {lang: $lang}) YIELD term, size, parents;

// Its classes, and what lies below it.
CALL hyper.hypernyms($term, {lang: $lang});
CALL hyper.hyponyms($term, {lang: $lang});

// Its parents, synonyms, tags and evidence, and what has happened to it.
CALL hyper.term($term, {lang: $lang});
CALL hyper.history($term, {lang: $lang});

// What was loaded and decided about it, as a graph.
MATCH path = (:Term {lang: $lang, key: hyper.key($term, $lang)})
  -[:IN_CATEGORY|EVIDENCE|LINK_LABEL|NOT_ISA|MERGED_INTO]->()
RETURN path LIMIT 50;

// Its best classes, also those that were too doubtful to write.
CALL hyper.suggest([$term], {lang: $lang, limit: 10});
