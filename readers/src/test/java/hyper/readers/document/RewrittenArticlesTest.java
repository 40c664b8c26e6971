package hyper.readers.document;

import static java.util.stream.Collectors.joining;

import com.atilika.kuromoji.ipadic.Token;
import com.atilika.kuromoji.ipadic.Tokenizer;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.Miner;
import hyper.readers.Input;
import hyper.readers.Samples;
import hyper.readers.Tally;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.ansj.splitWord.analysis.ToAnalysis;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real articles give the same pairs however they are typed or saved. */
@Tag("slow")
@EnabledIfEnvironmentVariable(named = "HYPER_DATA", matches = ".+")
class RewrittenArticlesTest {
  private static final int ARTICLES = 100;
  private static final long SEED = Long.getLong("seed", 1);
  private static final Pattern FORTY = Pattern.compile(".{1,40}");
  private static final Tokenizer KUROMOJI = new Tokenizer();

  @ParameterizedTest
  @ValueSource(strings = {"ja", "zh"})
  void eachFormKeepsThePairsAndAddsFew(String code) {
    Path file = Path.of(System.getenv("HYPER_DATA"), code, "articles.jsonl.gz");
    List<Document> all = new ArrayList<>(Samples.documents(Input.of(file), code, new Tally()));
    Collections.shuffle(all, new Random(SEED));
    List<Document> articles = all.subList(0, ARTICLES);
    Set<String> clean = pairs(code, articles, text -> text);

    SoftAssertions.assertSoftly(
        softly ->
            forms(code)
                .forEach(
                    (name, form) -> {
                      Set<String> found = pairs(code, articles, form);
                      List<String> lost =
                          clean.stream().filter(pair -> !found.contains(pair)).toList();
                      List<String> added =
                          found.stream().filter(pair -> !clean.contains(pair)).toList();
                      System.out.printf(
                          "%s, %s: of %d pairs, %d lost and %d added%n",
                          code, name, clean.size(), lost.size(), added.size());
                      softly
                          .assertThat(lost)
                          .as("lost as " + name)
                          .hasSizeLessThanOrEqualTo(clean.size() * 3 / 100);
                      softly
                          .assertThat(added)
                          .as("added as " + name)
                          .hasSizeLessThan(clean.size() * 2 / 100);
                    }));
  }

  private static Map<String, UnaryOperator<String>> forms(String code) {
    boolean japanese = code.equals("ja");
    Map<String, UnaryOperator<String>> forms = new LinkedHashMap<>();
    forms.put("NFD", text -> Normalizer.normalize(text, Normalizer.Form.NFD));
    forms.put("wrapped", RewrittenArticlesTest::wrapped);
    forms.put("wrapped file", text -> read(code, "a.txt", wrapped(text)));
    forms.put("．and，", text -> text.replace('。', '．').replace('、', japanese ? '，' : '、'));
    forms.put(
        "spaced", text -> text.lines().map(line -> spaced(line, japanese)).collect(joining("\n")));
    forms.put("Markdown", text -> read(code, "a.md", markdown(text)));
    if (japanese) {
      forms.put("polite", RewrittenArticlesTest::polite);
    }
    return forms;
  }

  private static String read(String code, String name, String text) {
    return Samples.documents(Samples.input(name, text), code, new Tally()).stream()
        .map(Document::text)
        .collect(joining("\n"));
  }

  private static String wrapped(String text) {
    return text.lines()
        .map(line -> FORTY.matcher(line).results().map(MatchResult::group).collect(joining("\n")))
        .collect(joining("\n"));
  }

  private static String spaced(String line, boolean japanese) {
    List<String> words =
        japanese
            ? KUROMOJI.tokenize(line).stream().map(Token::getSurface).toList()
            : ToAnalysis.parse(line).getTerms().stream().map(term -> term.getName()).toList();
    // Cut from the line itself, since ansj changes case. Latin words and surrogate pairs stay
    // whole.
    StringBuilder spaced = new StringBuilder();
    int start = 0;
    for (String word : words) {
      int end = Math.min(line.length(), start + word.length());
      spaced.append(line, start, end);
      boolean inside =
          end == line.length()
              || Character.isLowSurrogate(line.charAt(end))
              || (line.charAt(end) < 0x250 && line.charAt(end - 1) < 0x250);
      spaced.append(inside ? "" : " ");
      start = end;
    }
    return spaced.append(line, start, line.length()).toString();
  }

  /** Paragraphs in which some words are bold, italic or links. */
  private static String markdown(String text) {
    Random random = new Random(SEED);
    String escaped = text.replaceAll("[\\\\`*_<\\[\\]]", "\\\\$0").replaceAll("(?m)^ +", "");
    List<String> styles = List.of("**$0**", "*$0*", "[$0](https://example.org/)", "$0", "$0", "$0");
    return Pattern.compile("\\p{IsHan}{2,}+|\\p{IsKatakana}{3,}+")
        .matcher(escaped)
        .replaceAll(word -> styles.get(random.nextInt(styles.size())))
        .replace("\n", "\n\n");
  }

  /** Each sentence's last verb or copula, and any before が、, in its polite form. */
  private static String polite(String text) {
    String copulas =
        text.replaceAll("である(?=。|が、)", "です")
            .replaceAll("であった(?=。|が、)", "でした")
            .replaceAll("ではない(?=。|が、)", "ではありません");
    List<Token> words = KUROMOJI.tokenize(copulas);
    StringBuilder polite = new StringBuilder();
    for (int i = 0; i < words.size(); i++) {
      Token word = words.get(i);
      boolean past = i + 1 < words.size() && words.get(i + 1).getConjugationType().equals("特殊・タ");
      Token last = past ? words.get(i + 1) : word;
      int end = last.getPosition() + last.getSurface().length();
      if (word.getPartOfSpeechLevel1().equals("動詞")
          && last.getConjugationForm().equals("基本形")
          && (copulas.startsWith("。", end) || copulas.startsWith("が、", end))) {
        polite.append(stem(word)).append(past ? "ました" : "ます");
        i += past ? 1 : 0;
      } else {
        polite.append(word.getSurface());
      }
    }
    return polite.toString();
  }

  private static String stem(Token verb) {
    String plain = verb.getBaseForm();
    int last = plain.length() - 1;
    if (plain.endsWith("する")) {
      return plain.substring(0, last - 1) + "し";
    }
    int row =
        verb.getConjugationType().startsWith("五段") ? "うくぐすつぬぶむる".indexOf(plain.charAt(last)) : -1;
    return plain.substring(0, last) + (row < 0 ? "" : "いきぎしちにびみり".substring(row, row + 1));
  }

  private static Set<String> pairs(
      String code, List<Document> articles, UnaryOperator<String> form) {
    Pairs pairs = new Pairs(Languages.of(code), new HashSet<>());
    Miner miner = new Miner(pairs.language());
    articles.forEach(
        article -> miner.mine(Document.of("", article.title(), form.apply(article.text())), pairs));
    return pairs.keys();
  }

  private record Pairs(Language language, Set<String> keys) implements Findings {
    @Override
    public void evidence(String hyponym, String hypernym, String pattern, String sentence) {
      keys.add(language.key(hyponym) + ">" + language.key(hypernym));
    }

    @Override
    public void term(String name) {}

    @Override
    public void coHyponyms(String term, String other) {}

    @Override
    public void category(String term, String category) {}

    @Override
    public void linkLabel(String label, String target) {}
  }
}
