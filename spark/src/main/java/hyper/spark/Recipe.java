package hyper.spark;

import hyper.core.languages.Languages;
import hyper.readers.Encodings;
import java.io.Serializable;

/**
 * How every task mines.
 *
 * @param words whether it also writes segmented text
 */
record Recipe(String lang, String encoding, OwnLexicon lexicon, boolean words, boolean skipDamaged)
    implements Serializable {

  /** A bad language or encoding fails on the driver, where it cannot pass for a damaged file. */
  Recipe {
    Languages.of(lang);
    Encodings.of(encoding);
  }
}
