package hyper.core.text.ja;

import hyper.core.text.Token;
import java.util.Arrays;
import java.util.List;

/**
 * The Viterbi search for the cheapest words of one piece of text. It finds what Kuromoji's own
 * search finds, ties included, but walks the trie once for each place and makes no object for a
 * word that loses. Segmenting is most of the cost of reading Japanese.
 */
final class Lattice {
  // The fields of a node, which is a word at a place with the cheapest path that leads to it.
  private static final int COST = 0;
  private static final int CONTEXT = 1;
  private static final int RIVAL = 2;
  private static final int PREVIOUS = 3;
  private static final int START = 4;
  private static final int KNOWN = 5;
  private static final int NODE = 6;

  /** The node before the first word. No node is at 0, which ends a chain of rivals. */
  private static final int ORIGIN = NODE;

  private static final int NODES_PER_CHARACTER = 6;

  private final DictionaryEntries entries = DictionaryEntries.INSTANCE;

  /** The last node that ends at each place. Its rival ends there too, and so on. */
  private final int[] endingAt;

  private int[] nodes;
  private int size = ORIGIN + NODE;

  private Lattice(int length) {
    endingAt = new int[length + 1];
    endingAt[0] = ORIGIN;
    nodes = new int[NODE * NODES_PER_CHARACTER * (length + 1)];
  }

  static List<Token> search(String piece, int offset) {
    Lattice lattice = new Lattice(piece.length());
    lattice.fill(piece.toCharArray());
    return lattice.cheapestPath(piece, offset);
  }

  private void fill(char[] text) {
    int guessedUpTo = 0;
    for (int start = 0; start < text.length; start++) {
      if (endingAt[start] != 0) {
        boolean known = entries.addKnown(text, start, this);
        if (guessedUpTo <= start) {
          guessedUpTo = entries.addUnknown(text, start, known, this);
        }
      }
    }
  }

  /** Adds a list of words that are spelt alike. */
  void add(int[] words, int list, int start, int end, boolean known) {
    int count = words[list];
    if (size + NODE * count > nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * (size + NODE * count));
    }
    for (int i = list + 1; i <= list + count; i++) {
      int context = DictionaryEntries.context(words[i]);
      long best = cheapestBefore(start, context);
      nodes[size + COST] = (int) (best >> Integer.SIZE) + DictionaryEntries.cost(words[i]);
      nodes[size + CONTEXT] = context;
      nodes[size + RIVAL] = endingAt[end];
      nodes[size + PREVIOUS] = (int) best;
      nodes[size + START] = start;
      nodes[size + KNOWN] = known ? 1 : 0;
      endingAt[end] = size;
      size += NODE;
    }
  }

  /** A cost in the high half and its node in the low half, so that the earlier node wins a tie. */
  private long cheapestBefore(int place, int context) {
    long best = 0x3fffffffffffffffL;
    for (int node = endingAt[place]; node != 0; node = nodes[node + RIVAL]) {
      long cost = (long) nodes[node + COST] + entries.connection(nodes[node + CONTEXT], context);
      // The lesser of the two with no branch, which would be mispredicted half of the time.
      long gain = (cost << Integer.SIZE | node) - best;
      best += gain & (gain >> (Long.SIZE - 1));
    }
    return best;
  }

  private List<Token> cheapestPath(String piece, int offset) {
    int last = (int) cheapestBefore(piece.length(), 0);
    int count = 0;
    for (int node = last; node != ORIGIN; node = nodes[node + PREVIOUS]) {
      count++;
    }
    Token[] tokens = new Token[count];
    for (int node = last, end = piece.length(); node != ORIGIN; node = nodes[node + PREVIOUS]) {
      int start = nodes[node + START];
      PartOfSpeech part =
          nodes[node + KNOWN] == 1
              ? entries.partOfSpeech(nodes[node + CONTEXT])
              : PartOfSpeech.UNKNOWN;
      tokens[--count] = part.token(offset + start, piece.substring(start, end));
      end = start;
    }
    return Arrays.asList(tokens);
  }
}
