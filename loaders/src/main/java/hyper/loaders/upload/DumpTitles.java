package hyper.loaders.upload;

import com.carrotsearch.hppc.LongHashSet;
import hyper.core.ContentHash;
import hyper.core.text.Document;
import hyper.loaders.input.FileContent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Recognises another dump of the same wiki when the files' names do not tell: by the titles of its
 * pages. Another part of a dump, or an export of other pages, has other titles.
 */
final class DumpTitles {
  private static final String TAG = "titles\t";
  private static final int SAMPLE = 200;

  private final LongHashSet hashes = new LongHashSet();

  /** The wiki that all these files are dumps of, if there is one. */
  static Optional<String> wiki(List<FileContent> files) {
    List<String> wikis = files.stream().map(FileContent::wiki).distinct().toList();
    return wikis.size() == 1
        ? Optional.of(wikis.get(0)).filter(wiki -> !wiki.isEmpty())
        : Optional.empty();
  }

  /** The sample among the notes of a source's loads, which is empty if they have none. */
  static DumpTitles parse(List<String> notes) {
    DumpTitles titles = new DumpTitles();
    notes.stream()
        .filter(note -> note.startsWith(TAG))
        .flatMap(note -> Stream.of(note.substring(TAG.length()).split(" ")))
        .filter(hash -> !hash.isEmpty())
        .forEach(hash -> titles.hashes.add(Long.parseUnsignedLong(hash, 16)));
    return titles;
  }

  /** Adds a page, from any thread. */
  void add(Document page) {
    if (!page.title().isEmpty()) {
      long hash = ContentHash.of(page.title());
      synchronized (hashes) {
        hashes.add(hash);
      }
    }
  }

  void addAll(DumpTitles more) {
    hashes.addAll(more.hashes);
  }

  /** Whether more than half of the others are among these. */
  boolean haveMostOf(DumpTitles others) {
    return 2 * Arrays.stream(others.hashes.toArray()).filter(hashes::contains).count()
        > others.hashes.size();
  }

  /** A random sample, for a load to keep: the titles with the least hashes. */
  String toNote() {
    return TAG
        + Arrays.stream(hashes.toArray())
            .sorted()
            .limit(SAMPLE)
            .mapToObj(Long::toHexString)
            .collect(Collectors.joining(" "));
  }
}
