package hyper.spark;

import hyper.core.HyperException;
import hyper.readers.Input;
import hyper.readers.wiki.DumpSlice;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What one task reads: a file, or a range of a multistream dump.
 *
 * @param number its place in the input
 * @param fileNumber its file's place in the input
 */
record Part(int number, int fileNumber, Storage.File file, long start, long end)
    implements Serializable {

  static List<Part> plan(List<Storage.File> files, long splitBytes, Storage storage) {
    List<Part> parts = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      Storage.File file = files.get(i);
      long step =
          file.size() > splitBytes && isMultistream(file, storage) ? splitBytes : file.size();
      long start = 0;
      do {
        parts.add(new Part(parts.size(), i, file, start, Math.min(start + step, file.size())));
        start += step;
      } while (start < file.size());
    }
    return parts;
  }

  long bytes() {
    return end - start;
  }

  Input input(Storage storage) {
    return bytes() == file.size()
        ? storage.input(file)
        : DumpSlice.of(file.path(), start, end, () -> storage.open(file, start));
  }

  /** Going by the name first spares the driver from opening each file of a crawl. */
  private static boolean isMultistream(Storage.File file, Storage storage) {
    try {
      return file.path().endsWith(".bz2") && DumpSlice.isMultistream(storage.input(file));
    } catch (StorageFault e) {
      throw e;
    } catch (HyperException metAgainByItsTask) {
      return false;
    }
  }
}
