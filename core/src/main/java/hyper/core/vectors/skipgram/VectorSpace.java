package hyper.core.vectors.skipgram;

import hyper.core.HyperException;
import hyper.core.work.Workers;
import java.util.Collection;
import java.util.Map;
import java.util.function.DoubleConsumer;

/**
 * The vectors of all the text so far. More text adds words to them, and takes none away.
 *
 * @param founders how many of them came from the training that made the space; later ones were
 *     placed in it
 * @param settings of that training, as text
 */
public record VectorSpace(WordVectors vectors, int founders, String settings) {
  /** Half as many words again take about twice the text, which trains clearly better vectors. */
  private static final double MUCH_MORE = 1.5;

  private static final double ABOUT_AS_MUCH = 0.8;

  /**
   * What training on more text has changed.
   *
   * @param trained how many words of the text got a vector
   * @param all every word's vector, old and new
   * @param changed the terms and nouns whose vectors are to be stored
   * @param isNewSpace whether those take the place of all earlier ones, or else join them
   */
  public record Update(int trained, VectorSpace all, WordVectors changed, boolean isNewSpace) {}

  /** The settings as a space records them. */
  public static String describe(SkipGram skipGram) {
    return "%d dimensions, window %d, epochs %d, minimum count %d"
        .formatted(
            skipGram.dimensions(), skipGram.window(), skipGram.epochs(), skipGram.minCount());
  }

  /**
   * Trains on a corpus. As a rule the earlier vectors stay as they are, and its new words are
   * placed among them. But a corpus that is much larger than the one that made the space, or about
   * as large and trained with other settings, makes a new space, and the words that it lacks move
   * into that.
   */
  public Update train(
      SkipGram skipGram,
      Corpus corpus,
      Collection<String> termKeys,
      Workers workers,
      DoubleConsumer progress) {
    try (Tokens tokens = skipGram.tokens(corpus, termKeys, workers)) {
      WordVectors trained = skipGram.train(tokens, workers, progress);
      int useful = trained.useful().size();
      double needed = settings.equals(describe(skipGram)) ? MUCH_MORE : ABOUT_AS_MUCH;
      if (vectors.size() == 0 || useful >= needed * founders) {
        Map<String, float[]> earlier = vectors.byKey();
        WordVectors all = trained.plus(Placement.into(trained, vectors, Map.of()));
        return new Update(
            trained.size(),
            new VectorSpace(all, useful, describe(skipGram)),
            all.filter(entry -> entry.isUseful() || earlier.containsKey(entry.key())),
            true);
      }
      requireDimensions(skipGram.dimensions());
      WordVectors added = Placement.into(vectors, trained, Contexts.of(tokens, vectors));
      return new Update(
          trained.size(),
          new VectorSpace(vectors.plus(added), founders, settings),
          added.useful(),
          false);
    }
  }

  /** The default length is no wish of the user's, so the space's own prevails over it. */
  private void requireDimensions(int wanted) {
    if (wanted != vectors.dimensions() && wanted != SkipGram.DEFAULTS.dimensions()) {
      throw new HyperException(
          ("The graph's vectors have %d dimensions, and came from more text than this. Leave out"
                  + " --dimensions, or give the whole corpus to train all of them anew with %d.")
              .formatted(vectors.dimensions(), wanted));
    }
  }
}
