package hyper.core.taxonomy;

import hyper.core.text.NounType;

/**
 * What a term was like as a class in the taxonomy of the latest training. Telling this takes all
 * its members, so it is kept until the next training.
 *
 * @param members how many direct hyponyms it had
 * @param hypernyms how many direct hypernyms it had
 * @param sense the sort of thing that its members were
 */
public record ClassProfile(int members, int hypernyms, NounType sense) {
  /** That of a term which had no members. */
  public static final ClassProfile LEAF = new ClassProfile(0, 0, NounType.UNKNOWN);

  public boolean isLeaf() {
    return members == 0;
  }
}
