package hyper.core.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/** What languages share: a lexicon, and mining by its patterns with a segmenter and a grammar. */
public abstract class PatternLanguage implements Language {
  private final Lexicon lexicon;
  private final TextNormalizer normalizer;
  private final Segmenter segmenter;
  private final PatternMiner miner;

  @SuppressWarnings("this-escape") // The miner calls back only once it mines.
  protected PatternLanguage(
      Lexicon lexicon, TextNormalizer normalizer, Segmenter segmenter, Grammar grammar) {
    this.lexicon = lexicon;
    this.normalizer = normalizer;
    this.segmenter = segmenter;
    this.miner =
        new PatternMiner(
            lexicon.patterns(),
            trigger -> segmenter.fold(normalizer.restyle(trigger)),
            grammar,
            name -> isStopWord(key(name)));
  }

  /** This language with another lexicon. */
  protected abstract Language with(Lexicon other);

  @Override
  public final Language with(List<LexicalPattern> patterns, Collection<String> stopWords) {
    return with(lexicon.with(patterns, stopWords.stream().map(this::key).toList()));
  }

  @Override
  public boolean isStopWord(String key) {
    return lexicon.stopWords().contains(key);
  }

  @Override
  public List<NormalizedSentence> sentences(String text) {
    return normalizer.sentences(text, this);
  }

  @Override
  public List<Word> words(String text) {
    List<Word> words = new ArrayList<>();
    Consumer<Token> fold =
        token -> {
          String key = key(token.text());
          if (!key.isEmpty()) {
            words.add(new Word(key, token.tag()));
          }
        };
    for (NormalizedSentence sentence : sentences(text)) {
      new Sentence(sentence.text(), segmenter).forEachToken(fold);
    }
    return words;
  }

  @Override
  public void mine(List<NormalizedSentence> text, Findings findings) {
    for (NormalizedSentence sentence : text) {
      findings.sentence(sentence.original());
      miner.mine(new Sentence(sentence.text(), segmenter), sentence::example, findings);
    }
  }

  /** Finds what {@link #mine} finds, but segments everything first: the benchmark's baseline. */
  public final void mineExhaustively(String text, Findings findings) {
    for (NormalizedSentence each : sentences(text)) {
      Sentence sentence = new Sentence(each.text(), segmenter);
      sentence.tokens();
      miner.mine(sentence, each::example, findings);
    }
  }
}
