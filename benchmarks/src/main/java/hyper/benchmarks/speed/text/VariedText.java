package hyper.benchmarks.speed.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import hyper.core.text.Document;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Any amount of Japanese text, from real articles. Each copy of an article has a new title, and
 * other words in place of a quarter of its runs of kanji or katakana. Those words are coined from
 * halves of real ones and drawn by Zipf's law, so words and pairs keep growing as in real text.
 */
final class VariedText {
  private static final Pattern RUN = Pattern.compile("[一-龥]{2,}|[ァ-ー&&[^・]]{3,}");
  private static final double REPLACED = 0.25;
  private static final double COINED_WORDS = 1e8;

  /** One run in so many lends its halves. */
  private static final int SAMPLED = 10;

  /** An article, with the start and the end of each run in its text. */
  private record Article(String title, String text, int[] runs) {}

  private final List<Article> articles = new ArrayList<>();
  private final List<String> kanji = new ArrayList<>();
  private final List<String> katakana = new ArrayList<>();

  VariedText(List<Document> documents) {
    documents.stream()
        .filter(document -> !document.text().isEmpty())
        .sorted(Comparator.comparing(Document::text).thenComparing(Document::title))
        .forEach(document -> articles.add(article(document)));
  }

  private Article article(Document document) {
    List<Integer> runs = new ArrayList<>();
    for (Matcher run = RUN.matcher(document.text()); run.find(); ) {
      runs.addAll(List.of(run.start(), run.end()));
      if (runs.size() % (2 * SAMPLED) == 2) {
        like(run.group()).add(run.group());
      }
    }
    return new Article(
        document.title(), document.text(), runs.stream().mapToInt(Integer::intValue).toArray());
  }

  private List<String> like(String word) {
    return word.charAt(0) >= '一' ? kanji : katakana;
  }

  /** Writes JSON lines until the file has this size. The same size gives the same file. */
  void write(Path file, long bytes) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (OutputStream out = Files.newOutputStream(file);
        JsonGenerator json = new JsonFactory().setRootValueSeparator("\n").createGenerator(out)) {
      while (Files.size(file) < bytes) {
        Document copy = next(random);
        json.writeStartObject();
        json.writeStringField("title", copy.title());
        json.writeStringField("text", copy.text());
        json.writeEndObject();
      }
    }
  }

  /** A copy of a random article. */
  Document next(SplittableRandom random) {
    Article article = articles.get(random.nextInt(articles.size()));
    String title = article.title.isEmpty() ? "" : coin(kanji, random.nextLong());
    return Document.of(title, title, vary(article, title, random.nextLong()));
  }

  /** Within one copy, a run is always replaced by the same word. */
  private String vary(Article article, String title, long copy) {
    StringBuilder text = new StringBuilder(2 * article.text.length());
    int done = 0;
    if (!title.isEmpty() && article.text.startsWith(article.title)) {
      text.append(title);
      done = article.title.length();
    }
    for (int i = 0; i < article.runs.length; i += 2) {
      String run = article.text.substring(article.runs[i], article.runs[i + 1]);
      SplittableRandom draws = new SplittableRandom(copy + run.hashCode());
      if (article.runs[i] >= done && draws.nextDouble() < REPLACED) {
        long rank = (long) Math.pow(COINED_WORDS, draws.nextDouble());
        text.append(article.text, done, article.runs[i]).append(coin(like(run), rank));
        done = article.runs[i + 1];
      }
    }
    return text.append(article.text, done, article.text.length()).toString();
  }

  private static String coin(List<String> words, long rank) {
    SplittableRandom draws = new SplittableRandom(rank);
    String front = words.get(draws.nextInt(words.size()));
    String back = words.get(draws.nextInt(words.size()));
    return front.substring(0, (front.length() + 1) / 2) + back.substring(back.length() / 2);
  }
}
