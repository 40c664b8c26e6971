package hyper.loaders.export;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.loaders.Server;
import java.io.IOException;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.synonym.SynonymMap;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Lucene reads the rules. 自行车, 单车 and 脚踏车 bicycle, 山地车 mountain bike, 人造物 artefact. */
@ExtendWith(Server.class)
class SynonymRulesTest {
  private static SynonymMap parse(String rules, Analyzer analyzer)
      throws IOException, ParseException {
    SolrSynonymParser parser = new SolrSynonymParser(true, true, analyzer);
    parser.parse(new StringReader(rules));
    return parser.build();
  }

  /** The words under which a document of one word is indexed. */
  private static List<String> indexed(String rules, String word)
      throws IOException, ParseException {
    List<String> words = new ArrayList<>();
    try (Analyzer analyzer = new KeywordAnalyzer()) {
      SynonymMap map = parse(rules, analyzer);
      try (TokenStream tokens =
          new SynonymGraphFilter(analyzer.tokenStream("", word), map, false)) {
        CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
        tokens.reset();
        while (tokens.incrementToken()) {
          words.add(term.toString());
        }
      }
    }
    return words;
  }

  @Test
  void aWordIsIndexedWithItsSynonymsAndItsWiderClasses() throws Exception {
    piped("山地车\n", "load", "terms", "--lang=zh", "-").done();
    hyper("extract").done();
    assertThat(hyper("export").done()).contains("人造物").doesNotContain("单车");

    String rules = hyper("export", "--format=synonyms").done();

    assertThat(indexed(rules, "山地车")).contains("山地车", "自行车", "单车").doesNotContain("人造物");
    assertThat(indexed(rules, "单车")).contains("单车", "自行车", "脚踏车").doesNotContain("山地车");
  }

  @Test
  void namesStayText() throws Exception {
    List<String> names = List.of("#1", "a,b", "x=>y", "c\\d\\");
    piped(String.join("\t甲类\n", names) + "\t甲类\n★★\t甲类\n", "load", "taxonomy", "--lang=zh", "-")
        .done();

    String rules = hyper("export", "--format=synonyms").done();

    for (String name : names) {
      assertThat(indexed(rules, name)).containsExactly(name, "甲类");
    }
    try (Analyzer dropsSymbols = new StandardAnalyzer()) {
      assertThat(parse(rules, dropsSymbols).fst).isNotNull();
    }
    piped("犬\t動物\n", "load", "taxonomy", "--lang=ja", "-").done();
    assertThat(hyper("export", "--format=synonyms").fault(1)).contains("--lang");
  }
}
