package hyper.core.text.ja;

import com.atilika.kuromoji.ipadic.Tokenizer;
import hyper.core.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Kuromoji's own search: the plain twin that {@link Lattice} is tested and timed against. */
final class Kuromoji {
  private static final Tokenizer TOKENIZER =
      new Tokenizer.Builder().isSplitOnNakaguro(true).build();

  private Kuromoji() {}

  static List<Token> search(String piece, int offset) {
    List<Token> tokens = new ArrayList<>();
    for (var word : TOKENIZER.tokenize(piece)) {
      if (!word.getSurface().isEmpty()) {
        PartOfSpeech part = word.isKnown() ? partOfSpeech(word) : PartOfSpeech.UNKNOWN;
        tokens.add(part.token(offset + word.getPosition(), word.getSurface()));
      }
    }
    return tokens;
  }

  private static PartOfSpeech partOfSpeech(com.atilika.kuromoji.ipadic.Token word) {
    return PartOfSpeech.of(
        word.getPartOfSpeechLevel1(),
        word.getPartOfSpeechLevel2(),
        word.getPartOfSpeechLevel3(),
        word.getConjugationForm());
  }
}
