package hyper.benchmarks.corpus;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import hyper.core.text.Language;
import hyper.core.text.Word;
import hyper.core.work.Workers;
import hyper.readers.Input;
import hyper.readers.Page;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A segmented corpus in memory, as numbered tokens. A term of the vocabulary is one token. */
public final class Sentences {
  /** What {@link #find} returns for a word that never occurs. */
  static final int ABSENT = -1;

  private static final int PAGES_AT_ONCE = 2000;
  private static final int MAX_WORDS_IN_TERM = 4;
  private static final Set<String> FULL_STOPS = Set.of("。", "!", "?", ";");

  private final Language language;
  private final Set<String> vocabulary;
  private final ObjectIntHashMap<String> numbers = new ObjectIntHashMap<>();
  private final List<Token> tokens = new ArrayList<>();
  private final List<int[]> sentences = new ArrayList<>();

  /**
   * A word or a term.
   *
   * @param term whether it is in the vocabulary
   * @param content whether it is neither punctuation nor a function word
   */
  record Token(String text, boolean term, boolean content) {}

  /** Reads files of text. The vocabulary holds keys. */
  public Sentences(List<Input> files, Language language, Set<String> vocabulary, Workers workers) {
    this.language = language;
    this.vocabulary = vocabulary;
    List<Page> pages = new ArrayList<>();
    for (Input file : files) {
      Documents.open(file, language, new Tally())
          .forEach(
              page -> {
                pages.add(page);
                if (pages.size() == PAGES_AT_ONCE) {
                  drain(pages, workers);
                }
              });
    }
    drain(pages, workers);
  }

  List<int[]> all() {
    return sentences;
  }

  int tokenCount() {
    return tokens.size();
  }

  Token token(int number) {
    return tokens.get(number);
  }

  int find(String name) {
    return numbers.getOrDefault(language.key(name), ABSENT);
  }

  private void drain(List<Page> pages, Workers workers) {
    workers.map(pages.size(), i -> paragraphs(pages.get(i))).forEach(p -> p.forEach(this::add));
    pages.clear();
  }

  private List<List<Token>> paragraphs(Page page) {
    return page.parse().stream()
        .flatMap(document -> document.text().lines())
        .map(line -> joinTerms(language.words(line)))
        .toList();
  }

  private List<Token> joinTerms(List<Word> words) {
    List<Token> joined = new ArrayList<>();
    for (int start = 0; start < words.size(); ) {
      Word.Tag tag = words.get(start).tag();
      boolean content = tag != Word.Tag.FUNCTION && tag != Word.Tag.PUNCTUATION;
      Token token = new Token(words.get(start).text(), false, content);
      int end = start + 1;
      String text = "";
      for (int i = start; content && i < Math.min(words.size(), start + MAX_WORDS_IN_TERM); i++) {
        text += words.get(i).text();
        if (vocabulary.contains(text)) {
          token = new Token(text, true, true);
          end = i + 1;
        }
      }
      joined.add(token);
      start = end;
    }
    return joined;
  }

  private void add(List<Token> paragraph) {
    IntArrayList sentence = new IntArrayList();
    for (int i = 0; i < paragraph.size(); i++) {
      Token token = paragraph.get(i);
      if (numbers.putIfAbsent(token.text, tokens.size())) {
        tokens.add(token);
      }
      sentence.add(numbers.get(token.text));
      if (FULL_STOPS.contains(token.text) || i == paragraph.size() - 1) {
        sentences.add(sentence.toArray());
        sentence.clear();
      }
    }
  }
}
