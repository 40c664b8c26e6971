package hyper.spark;

import hyper.core.HyperException;
import hyper.readers.mined.LineWriter;
import hyper.readers.mined.Manifest;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The folder that a job writes. It cannot be loaded until it has its manifest. */
record Output(String folder) implements Serializable {
  static Output claim(String argument, Storage storage) {
    try {
      Path path = new Path(argument);
      FileSystem files = storage.fileSystem(path);
      if (files.exists(path) && files.listStatus(path).length > 0) {
        throw new HyperException(
            argument + ": this exists and is not empty. Give --output a new folder.");
      }
      if (!files.mkdirs(path)) {
        throw new IOException("the folder cannot be made");
      }
      return new Output(files.makeQualified(path).toString());
    } catch (IOException e) {
      throw new StorageFault(argument, e);
    }
  }

  LineWriter create(String name, Storage storage) throws IOException {
    Path path = new Path(folder, name);
    return LineWriter.compressed(storage.fileSystem(path).create(path));
  }

  /** Deletes what other attempts wrote, and returns the sizes of the named files. */
  Map<String, Long> keepOnly(List<String> names, Storage storage) {
    Map<String, Long> kept = new LinkedHashMap<>();
    try {
      FileSystem files = storage.fileSystem(new Path(folder));
      Map<String, FileStatus> found = new HashMap<>();
      for (FileStatus file : files.listStatus(new Path(folder))) {
        found.put(file.getPath().getName(), file);
      }
      for (String name : names) {
        FileStatus file = found.remove(name);
        if (file == null) {
          throw new HyperException(
              folder
                  + ": the driver cannot see what an executor wrote. Give --output a folder on a shared file system.");
        }
        kept.put(name, file.getLen());
      }
      for (FileStatus other : found.values()) {
        if (Manifest.isOutput(other.getPath().getName())) {
          files.delete(other.getPath(), false);
        }
      }
      return kept;
    } catch (IOException e) {
      throw new StorageFault(folder, e);
    }
  }

  void finish(Manifest manifest, Storage storage) {
    Path path = new Path(folder, Manifest.NAME);
    try {
      manifest.write(storage.fileSystem(path).create(path));
    } catch (IOException | UncheckedIOException e) {
      throw new StorageFault(path, e);
    }
  }
}
