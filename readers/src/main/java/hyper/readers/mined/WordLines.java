package hyper.readers.mined;

import hyper.core.text.Word;
import hyper.readers.Cursor;
import hyper.readers.Input;
import java.util.ArrayList;
import java.util.List;

/** Segmented text: each line has a paragraph's words, and a letter for each word's tag. */
public final class WordLines {
  private static final List<Word.Tag> TAGS = List.of(Word.Tag.values());

  private WordLines() {}

  public static void write(List<Word> words, LineWriter out) {
    StringBuilder tags = new StringBuilder();
    words.forEach(word -> tags.append((char) ('a' + word.tag().ordinal())));
    out.texts("words", words.stream().map(Word::text).toList())
        .text("tags", tags.toString())
        .endLine();
  }

  public static Cursor<List<Word>> open(Input input) {
    return Fields.open(input, WordLines::words);
  }

  private static List<Word> words(Fields line) {
    String tags = line.text("tags");
    List<Word> words = new ArrayList<>(tags.length());
    for (String text : line.texts("words")) {
      int tag = words.size() < tags.length() ? tags.charAt(words.size()) - 'a' : -1;
      if (tag < 0 || tag >= TAGS.size()) {
        throw new IllegalArgumentException("a word has no tag");
      }
      words.add(new Word(text, TAGS.get(tag)));
    }
    return words;
  }
}
