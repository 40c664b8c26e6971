package hyper.procedures.read;

import hyper.core.text.Language;

/** A pair of terms as a caller spelt them. */
public record Names(String hyponym, String hypernym) {
  Names keys(Language language) {
    return new Names(language.key(hyponym), language.key(hypernym));
  }
}
