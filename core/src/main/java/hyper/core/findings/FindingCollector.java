package hyper.core.findings;

import hyper.core.findings.Finding.Kind;
import hyper.core.text.Document;
import hyper.core.text.Findings;
import hyper.core.text.Language;
import hyper.core.text.Miner;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The findings of some documents or rows, given in the order of the input. It leaves out what
 * cannot matter: blank and over-long terms, and a term paired with itself. Not thread-safe.
 */
public final class FindingCollector {
  /** The longest term, in characters. A Wikipedia title has at most this many bytes. */
  public static final int MAX_TERM = 255;

  /** Positions that one document may use before it runs into the next one's. */
  private static final int POSITION_BITS = 20;

  /** Documents and rows are numbered from 0 up to this. */
  public static final long NUMBERS = Long.MAX_VALUE >> POSITION_BITS;

  /** A bit that no position of a real input has. */
  private static final long AFTER_ALL = 1L << 62;

  private final Language language;
  private final Map<Finding.Key, Finding> findings = new HashMap<>();
  private final Map<String, String> keys = new HashMap<>();
  private long position;
  private long lastPosition;

  public FindingCollector(Language language) {
    this.language = language;
  }

  /** What became of one row or match. */
  public enum Outcome {
    KEPT,
    BLANK,
    TOO_LONG,
    SELF
  }

  /** Mines a document. Its number is its place in the source. */
  public void mine(Document document, long number) {
    moveTo(number);
    new Miner(language).mine(document, new Page(document));
  }

  /** Adds a table's row. Its number is its place in the source. */
  public Outcome add(Kind kind, Statement row, long number) {
    moveTo(number);
    return record(kind, row, 0);
  }

  /** Each key's finding, in no set order. */
  public Collection<Finding> findings() {
    return findings.values();
  }

  private void moveTo(long number) {
    position = number << POSITION_BITS;
    lastPosition = position + (1L << POSITION_BITS) - 1;
  }

  private Outcome record(Kind kind, Statement row, long passage) {
    String first = row.first().strip();
    String second = row.second().strip();
    if (Math.max(first.length(), second.length()) > MAX_TERM) {
      return Outcome.TOO_LONG;
    }
    String firstKey = key(first);
    String secondKey = key(second);
    if (firstKey.isEmpty()
        || (secondKey.isEmpty() && kind != Kind.TERM && kind != Kind.CATEGORY_REDIRECT)) {
      return Outcome.BLANK;
    }
    if (firstKey.equals(secondKey)) {
      return Outcome.SELF;
    }
    position = Math.min(position + 1, lastPosition);
    List<Example> examples = List.of();
    for (int i = 0; i < row.sentences().size(); i++) {
      String document = i < row.documents().size() ? row.documents().get(i) : "";
      examples =
          Example.merge(examples, List.of(new Example(row.sentences().get(i), document, position)));
    }
    boolean swap = kind.isSymmetric() && firstKey.compareTo(secondKey) > 0;
    Finding.Key key =
        new Finding.Key(
            kind, swap ? secondKey : firstKey, swap ? firstKey : secondKey, row.pattern(), passage);
    put(
        new Finding(
            key, swap ? second : first, swap ? first : second, position, row.value(), examples));
    return Outcome.KEPT;
  }

  /** A spelling is noted when it is first met, which is the only time that can decide anything. */
  private String key(String name) {
    String key = keys.get(name);
    if (key == null) {
      String folded = language.key(name);
      key = folded.equals(name) ? name : folded;
      keys.put(name, key);
      if (!key.isEmpty()) {
        // The earliest spelling names the term.
        long place = language.isInflected(name) ? position | AFTER_ALL : position;
        put(
            new Finding(
                new Finding.Key(Kind.SPELLING, key, "", "", 0), name, "", place, 1, List.of()));
      }
    }
    return key;
  }

  private void put(Finding finding) {
    findings.merge(finding.key(), finding, Finding::merge);
  }

  /** Receives one document's findings. */
  private final class Page implements Findings {
    private final Site site;
    private final List<String> citation;
    private String sentence = "";

    Page(Document document) {
      site = Site.of(document.id());
      citation = List.of(document.title().isEmpty() ? document.id() : document.title());
    }

    @Override
    public void sentence(String text) {
      sentence = text;
    }

    @Override
    public void term(String name) {
      record(Kind.TERM, Statement.of(name, "", 1), 0);
    }

    @Override
    public void evidence(String hyponym, String hypernym, String pattern, String example) {
      List<String> sentences = example.isEmpty() ? List.of() : List.of(example);
      record(
          Kind.EVIDENCE,
          new Statement(hyponym, hypernym, pattern, 1, sentences, citation),
          site.passage(example));
    }

    @Override
    public void coHyponyms(String term, String other) {
      record(Kind.CO_HYPONYM, Statement.of(term, other, 1), site.passage(sentence));
    }

    @Override
    public void category(String term, String category) {
      record(Kind.CATEGORY, Statement.of(term, category, 1), 0);
    }

    @Override
    public void categoryRedirect(String category, String target) {
      record(Kind.CATEGORY_REDIRECT, Statement.of(category, target, 1), 0);
    }

    @Override
    public void linkLabel(String label, String target) {
      record(Kind.LINK_LABEL, Statement.of(label, target, 1), 0);
    }
  }
}
