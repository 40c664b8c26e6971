package hyper.core.text.ja;

import com.atilika.kuromoji.dict.CharacterDefinitions;
import com.atilika.kuromoji.dict.ConnectionCosts;
import com.atilika.kuromoji.dict.Dictionary;
import com.atilika.kuromoji.dict.TokenInfoDictionary;
import com.atilika.kuromoji.dict.UnknownDictionary;
import com.atilika.kuromoji.ipadic.Tokenizer;
import com.atilika.kuromoji.trie.DoubleArrayTrie;
import com.atilika.kuromoji.util.ResourceResolver;
import com.atilika.kuromoji.util.SimpleResourceResolver;
import com.carrotsearch.hppc.IntArrayList;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Kuromoji's IPA dictionary, laid out for {@link Lattice}: what one step of the search reads lies
 * side by side in an array. It is loaded at first use.
 *
 * <p>A word is an int that holds its cost and its context. In this dictionary a word has the same
 * context on both sides, and the context fixes the part of speech.
 */
final class DictionaryEntries {
  static final DictionaryEntries INSTANCE = load();

  private static final int CONTEXTS = 1316;
  private static final int FEATURES = 9;
  private static final int CONJUGATED_FORM = 5;
  private static final char END = DoubleArrayTrie.TERMINATING_CHARACTER;

  /** A base from here on points into the tails, which hold the rest of a word with no rival. */
  private static final int TAIL = 100_000_000;

  /** A node of the double-array trie: its base, its parent, and its list of words or else 0. */
  private static final int NODE = 3;

  private final int[] trie;
  private final char[] tails;

  /** Lists of words, each after its length. */
  private final int[] words;

  private final short[] connections = new short[CONTEXTS * CONTEXTS];
  private final PartOfSpeech[] parts = new PartOfSpeech[CONTEXTS];
  private final CharacterDefinitions characters;
  private final int[] guesses;

  private DictionaryEntries(ResourceResolver files) throws IOException {
    ByteBuffer stored;
    try (InputStream in = files.resolve(DoubleArrayTrie.DOUBLE_ARRAY_TRIE_FILENAME)) {
      // The first byte says that a child lies at its parent's base plus its character.
      stored = ByteBuffer.wrap(in.readAllBytes()).position(1);
    }
    int nodes = stored.getInt();
    tails = new char[stored.getInt()];
    int[] basesAndParents = new int[2 * nodes];
    stored.asIntBuffer().get(basesAndParents);
    stored.position(stored.position() + 2 * nodes * Integer.BYTES).asCharBuffer().get(tails);

    Arrays.fill(parts, PartOfSpeech.UNKNOWN);
    IntArrayList lists = IntArrayList.from(0);
    trie = link(basesAndParents, TokenInfoDictionary.newInstance(files), lists);

    characters = CharacterDefinitions.newInstance(files);
    // Else the dot would join the katakana around it into one word.
    characters.setCategories('・', new String[] {"SYMBOL"});
    guesses = guesses(UnknownDictionary.newInstance(files, characters, FEATURES), lists);
    words = lists.toArray();

    ConnectionCosts costs = ConnectionCosts.newInstance(files);
    for (int before = 0; before < CONTEXTS; before++) {
      connect(before, costs);
    }
  }

  private static DictionaryEntries load() {
    try {
      return new DictionaryEntries(new SimpleResourceResolver(Tokenizer.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private int[] link(int[] basesAndParents, TokenInfoDictionary known, IntArrayList lists) {
    int nodes = basesAndParents.length / 2;
    int[] linked = new int[NODE * nodes];
    for (int node = 0; node < nodes; node++) {
      int base = basesAndParents[node];
      linked[NODE * node] = base;
      linked[NODE * node + 1] = basesAndParents[nodes + node];
      int end = base + END;
      boolean ends =
          base >= TAIL || (end > 0 && end < nodes && basesAndParents[nodes + end] == node);
      if (node > 0 && base != 0 && ends) {
        linked[NODE * node + 2] = known(node, known, lists);
      }
    }
    return linked;
  }

  private int known(int node, TokenInfoDictionary known, IntArrayList lists) {
    int[] ids = known.lookupWordIds(node);
    for (int id : ids) {
      if (parts[known.getLeftId(id)].detail().isEmpty()) {
        String[] features = known.getAllFeaturesArray(id);
        parts[known.getLeftId(id)] =
            PartOfSpeech.of(features[0], features[1], features[2], features[CONJUGATED_FORM]);
      }
    }
    return ids.length == 0 ? 0 : list(ids, known, lists);
  }

  private int[] guesses(UnknownDictionary unknown, IntArrayList lists) {
    int last = 0;
    for (int c = 0; c <= Character.MAX_VALUE; c++) {
      for (int category : characters.lookupCategories((char) c)) {
        last = Math.max(last, category);
      }
    }
    int[] starts = new int[last + 1];
    Arrays.setAll(starts, category -> list(unknown.lookupWordIds(category), unknown, lists));
    return starts;
  }

  private static int list(int[] ids, Dictionary dictionary, IntArrayList lists) {
    int start = lists.size();
    lists.add(ids.length);
    for (int id : ids) {
      lists.add(dictionary.getWordCost(id) << Short.SIZE | dictionary.getLeftId(id));
    }
    return start;
  }

  private void connect(int before, ConnectionCosts costs) {
    for (int after = 0; after < CONTEXTS; after++) {
      connections[after * CONTEXTS + before] = (short) costs.get(before, after);
    }
  }

  /** Adds each word that the text has at this place, shortest first. Says whether there is one. */
  boolean addKnown(char[] text, int start, Lattice lattice) {
    boolean found = false;
    int node = 0;
    int base = 1;
    for (int at = start; at < text.length && text[at] != END && base < TAIL; ) {
      int child = base + text[at++];
      int place = NODE * child;
      if (child < 0 || place >= trie.length || trie[place] == 0 || trie[place + 1] != node) {
        break;
      }
      node = child;
      base = trie[place];
      int end = base < TAIL ? at : tailEnd(text, at, base - TAIL);
      if (end > 0 && trie[place + 2] > 0) {
        lattice.add(words, trie[place + 2], start, end, true);
        found = true;
      }
    }
    return found;
  }

  /** Where a tail ends in the text, or 0 if the text goes on in another way. */
  private int tailEnd(char[] text, int from, int tail) {
    int at = from;
    for (int i = tail; tails[i] != END; i++, at++) {
      if (at == text.length || text[at] != tails[i]) {
        return 0;
      }
    }
    return at;
  }

  /**
   * Adds the unknown words that may start here: a character, or a run of one script.
   *
   * @param known whether the dictionary has a word here, which for kanji and hiragana is enough
   * @return where the last of them ends, or else 0
   */
  int addUnknown(char[] text, int start, boolean known, Lattice lattice) {
    int end = 0;
    int[] categories = characters.lookupCategories(text[start]);
    for (int i = 0; i < categories.length; i++) {
      int[] rules = characters.lookupDefinition(categories[i]);
      if (!known || rules[CharacterDefinitions.INVOKE] == 1) {
        end = start + 1;
        while (rules[CharacterDefinitions.GROUP] != 0
            && end < text.length
            && hasCategory(text[end], i, categories[i])) {
          end++;
        }
        lattice.add(words, guesses[categories[i]], start, end, false);
      }
    }
    return end;
  }

  private boolean hasCategory(char c, int rank, int category) {
    int[] categories = characters.lookupCategories(c);
    return rank < categories.length && categories[rank] == category;
  }

  static int cost(int word) {
    return word >> Short.SIZE;
  }

  static int context(int word) {
    return word & 0xffff;
  }

  int connection(int contextBefore, int contextAfter) {
    return connections[contextAfter * CONTEXTS + contextBefore];
  }

  PartOfSpeech partOfSpeech(int context) {
    return parts[context];
  }
}
