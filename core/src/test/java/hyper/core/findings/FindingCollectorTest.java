package hyper.core.findings;

import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.findings.Finding.Kind;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindingCollectorTest {
  /** "Animals such as dogs and cats." */
  private static final String SENTENCE = "犬や猫などの動物。";

  private final FindingCollector collector = new FindingCollector(Languages.of("ja"));
  private long number;

  private void mine(String id, String text) {
    collector.mine(Document.of(id, "", text), number++);
  }

  private List<Finding> totals(Kind kind) {
    List<Finding> all = new ArrayList<>();
    Totals totals = new Totals(all::add);
    collector.findings().stream().sorted(Comparator.comparing(Finding::key)).forEach(totals::add);
    totals.finish();
    return all.stream().filter(total -> total.key().kind() == kind).toList();
  }

  @Test
  void aRepeatedSentenceCountsOnceASite() {
    mine("https://a.example/1", SENTENCE + SENTENCE);
    mine("http://www.A.example/2", SENTENCE);
    mine("https://a.example/3", "また、" + SENTENCE); // "Also, …"
    mine("https://b.example/", SENTENCE);
    assertThat(totals(Kind.EVIDENCE)).extracting(Finding::value).containsExactly(3.0, 3.0);
    assertThat(totals(Kind.CO_HYPONYM)).extracting(Finding::value).containsExactly(3.0);
  }

  @Test
  void neitherSubdomainsNorCountersMakeSpamCountAgain() {
    for (int page = 0; page < 20; page++) {
      mine("http://s" + page + ".spam.example.co.jp/", page + "件の記事：" + SENTENCE); // "N posts: …"
    }
    mine("http://other.co.jp/", "1件の記事：" + SENTENCE);
    assertThat(totals(Kind.EVIDENCE)).extracting(Finding::value).containsExactly(2.0, 2.0);
  }

  @Test
  void aMinimumCountsAllPatternsOfAPairAndSparesDefinitions() {
    for (String pattern : List.of("a", "b", "definition")) {
      collector.add(Kind.EVIDENCE, new Statement("犬", "動物", pattern, 1, List.of(), List.of()), 0);
    }
    List<Finding> dog = totals(Kind.EVIDENCE);
    assertThat(new MinimumCounts(2, 2).keeps(dog.subList(0, 1))).isFalse();
    assertThat(new MinimumCounts(2, 2).keeps(dog.subList(0, 2))).isTrue();
    assertThat(new MinimumCounts(9, 9).keeps(dog.subList(0, 2))).isFalse();
    assertThat(new MinimumCounts(9, 9).keeps(dog)).isTrue();
  }

  @Test
  void otherTextCountsEachTimeButGivesEachExampleOnce() {
    mine("a.txt:1", SENTENCE);
    mine("a.txt:2", SENTENCE);
    Finding dog = totals(Kind.EVIDENCE).get(0);
    assertThat(dog.value()).isEqualTo(2);
    assertThat(dog.examples()).extracting(Example::document).containsExactly("a.txt:1");
  }

  @Test
  void onlyLargeTextLosesCoHyponymsSeenOnce() {
    mine("a.txt:1", SENTENCE);
    MinimumCounts large = MinimumCounts.forText(1_000_000_000);
    Finding pair = totals(Kind.CO_HYPONYM).get(0);
    assertThat(MinimumCounts.forText(1_000_000).keeps(pair)).isTrue();
    assertThat(large.keeps(pair)).isFalse();
    assertThat(large.keeps(pair.merge(pair))).isTrue();
    assertThat(totals(Kind.EVIDENCE)).isNotEmpty().allMatch(large::keeps);
  }

  @Test
  void leavesOutWhatCannotMatter() {
    assertThat(add("ＵＮＩＸ", "unix")).isEqualTo(FindingCollector.Outcome.SELF);
    assertThat(add("　", "a")).isEqualTo(FindingCollector.Outcome.BLANK);
    assertThat(add("a", "b".repeat(FindingCollector.MAX_TERM + 1)))
        .isEqualTo(FindingCollector.Outcome.TOO_LONG);
    assertThat(totals(Kind.CATEGORY)).isEmpty();
  }

  private FindingCollector.Outcome add(String term, String category) {
    return collector.add(Kind.CATEGORY, Statement.of(term, category, 1), number++);
  }
}
