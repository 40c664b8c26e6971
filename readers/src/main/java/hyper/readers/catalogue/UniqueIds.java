package hyper.readers.catalogue;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import hyper.core.ContentHash;
import hyper.core.HyperException;
import hyper.readers.Place;
import hyper.readers.Tally;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Finds the ids that a source repeats. It keeps only hashes, in about 50 bytes a row. */
public final class UniqueIds {
  static final String COPIES = "copies of an earlier row";

  private final LongIntHashMap rowById = new LongIntHashMap();
  private final LongArrayList contents = new LongArrayList();
  private final LongArrayList lines = new LongArrayList();

  /** The place of each file's first row, by the number of that row. */
  private final NavigableMap<Integer, Place> files = new TreeMap<>();

  private final Tally tally;

  public UniqueIds(Tally tally) {
    this.tally = tally;
  }

  /**
   * Says whether the id is new. A copy of an earlier row is skipped, and any other repeat is an
   * error.
   */
  public boolean add(CatalogueRow row) {
    long id = ContentHash.of(row.id());
    long content = ContentHash.of(row.cells().toString());
    int earlier = rowById.getOrDefault(id, -1);
    if (earlier < 0) {
      if (files.isEmpty() || !files.lastEntry().getValue().file().equals(row.place().file())) {
        files.put(lines.size(), row.place());
      }
      rowById.put(id, lines.size());
      contents.add(content);
      lines.add(row.place().number());
      return true;
    }
    if (contents.get(earlier) != content) {
      Place file = files.floorEntry(earlier).getValue();
      throw repeated(
          row.id(), new Place(file.file(), file.unit(), lines.get(earlier)), row.place());
    }
    tally.skip(COPIES, row.place());
    return false;
  }

  static HyperException repeated(String id, Place first, Place second) {
    return second.fault(
        "the id %s is also that of a different row, in %s. Give each an id of its own, or delete one."
            .formatted(
                Place.quote(id),
                first.file().equals(second.file()) ? first.unit() + " " + first.number() : first));
  }
}
