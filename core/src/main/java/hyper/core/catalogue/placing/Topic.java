package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.Glossary.Mention;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words of a category's name, in a form that is quickly looked for in a listing. */
final class Topic {
  private final List<Piece> pieces = new ArrayList<>();
  private final double content;
  private final boolean purpose;
  private final @Nullable Topic essential;

  /** A known name, or a pair of characters outside such names. */
  private record Piece(long hash, double content) {}

  /** The topic that the first units of a name give. */
  Topic(Units name, int length, Glossary glossary) {
    this(name, length, glossary, null);
  }

  /** The same, where a listing's share of the whole is at most its share of an essential part. */
  Topic(Units name, int length, Glossary glossary, @Nullable Topic essential) {
    this.essential = essential;
    purpose = length > 0 && name.is(length - 1, NameParser.FOR);
    int next = 0;
    for (Mention mention : glossary.mentions(name, 0, length)) {
      Sense sense = mention.entry().sense();
      if (sense != null && mention.from() >= next) {
        addPairs(name, next, mention.from());
        add(sense.department(), name.content(mention.from(), mention.to()));
        next = mention.to();
      }
    }
    addPairs(name, next, length);
    content = pieces.stream().mapToDouble(Piece::content).sum();
  }

  /** How much it says, as in {@link Units#content}. */
  double content() {
    return content;
  }

  /** Whether it says what the goods are for, as in 自転車用ライト (lights for bicycles). */
  boolean isPurpose() {
    return purpose;
  }

  /**
   * The share of the topic that a listing mentions, be it by a synonym or a narrower word.
   *
   * @param ifImplied how much a word counts that the listing {@linkplain Wording#onlyImplies only
   *     implies}
   */
  double shareIn(Wording wording, double ifImplied) {
    double found = 0;
    for (Piece piece : pieces) {
      if (wording.has(piece.hash())) {
        found += piece.content() * (wording.onlyImplies(piece.hash()) ? ifImplied : 1);
      }
    }
    if (found == 0) {
      return 0;
    }
    return Math.min(found / content, essential == null ? 1 : essential.shareIn(wording, ifImplied));
  }

  private void addPairs(Units name, int from, int to) {
    for (int unit = from; unit < to; unit++) {
      if (name.isWord(unit)) {
        add(name.hash(unit, unit + 1), 1);
      } else if (unit + 1 < to && name.continues(unit + 1)) {
        // Two kana are found by chance in many titles, so a third must agree where there is one.
        boolean third =
            unit + 2 < to && name.continues(unit + 2) && name.isKana(unit) && name.isKana(unit + 2);
        add(name.hash(unit, unit + (third ? 3 : 2)), name.content(unit, unit + 2) * 0.75);
      } else if (unit == from && !name.isKana(unit)) {
        add(name.hash(unit, unit + 1), 0.1);
      }
    }
  }

  private void add(long hash, double content) {
    pieces.add(new Piece(hash, content));
  }
}
