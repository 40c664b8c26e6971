// A round of review. First whole categories, then single pairs.
CALL hyper.review({mode: 'categories'});
CALL hyper.review({limit: 50});

// Several answers at once. '*公司' stands for the members that end in 公司 (company), and '*' for all.
CALL hyper.load.decisions([
  ['绿茶', '茶', 'accept'],
  ['*公司', '茶', 'reject'],
  ['*', '农业', 'reject'],
  ['土豆', '马铃薯', 'merge']
], {lang: 'zh'});

// Hyper learns from them, and has new questions.
CALL hyper.extract({lang: 'zh'});

// The latest decisions.
CALL hyper.decisions() YIELD hyponym, hypernym, label, by, at
RETURN hyponym, hypernym, label, by, at ORDER BY at DESC LIMIT 50;
