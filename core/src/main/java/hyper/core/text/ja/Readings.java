package hyper.core.text.ja;

import com.atilika.kuromoji.ipadic.Token;
import com.atilika.kuromoji.ipadic.Tokenizer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads names in katakana. A word that the dictionary lacks stays as it is spelt. */
final class Readings implements UnaryOperator<String> {
  /** Mining needs no readings, so they are loaded on first use and freed with this object. */
  private @Nullable Tokenizer tokenizer;

  @Override
  public String apply(String name) {
    if (name.codePoints().noneMatch(Character::isIdeographic)) {
      return name;
    }
    if (tokenizer == null) {
      tokenizer = new Tokenizer();
    }
    StringBuilder reading = new StringBuilder();
    for (Token word : tokenizer.tokenize(name)) {
      reading.append(word.isKnown() ? word.getReading() : word.getSurface());
    }
    return reading.toString();
  }
}
