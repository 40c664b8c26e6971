package hyper.core.catalogue.placing;

import hyper.core.catalogue.placing.Glossary.Mention;
import java.util.ArrayList;
import java.util.List;

/** Words of a category's name, in a form that is quickly looked for in a listing. */
final class Topic {
  private final List<Piece> pieces = new ArrayList<>();
  private final double content;

  /** A known name, or a pair of characters outside such names. */
  private record Piece(long hash, double content) {}

  /** The topic that the first units of a name give. */
  Topic(Units name, int length, Glossary glossary) {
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

  /** The share of the topic that a listing mentions, be it by a synonym or a narrower word. */
  double shareIn(Wording wording) {
    double found = 0;
    for (Piece piece : pieces) {
      found += wording.has(piece.hash()) ? piece.content() : 0;
    }
    return found == 0 ? 0 : found / content;
  }

  private void addPairs(Units name, int from, int to) {
    for (int unit = from; unit < to; unit++) {
      if (name.isWord(unit)) {
        add(name.hash(unit, unit + 1), 1);
      } else if (unit + 1 < to && name.continues(unit + 1)) {
        add(name.hash(unit, unit + 2), name.content(unit, unit + 2) * 0.75);
      } else if (unit == from && !name.isKana(unit)) {
        add(name.hash(unit, unit + 1), 0.2);
      }
    }
  }

  private void add(long hash, double content) {
    pieces.add(new Piece(hash, content));
  }
}
