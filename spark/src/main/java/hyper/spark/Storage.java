package hyper.spark;

import hyper.core.HyperException;
import hyper.readers.Folders;
import hyper.readers.Input;
import hyper.readers.mined.Manifest;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Hadoop's file systems, as the readers' inputs. */
record Storage(Configuration hadoop) {
  /** A file, by a path that means the same on every machine. */
  record File(String path, long size) implements Serializable {}

  FileSystem fileSystem(Path path) throws IOException {
    return path.getFileSystem(hadoop);
  }

  /** The files that arguments name, each once and in the order in which the command reads them. */
  List<File> find(List<String> arguments) {
    Set<File> all = new LinkedHashSet<>();
    for (String argument : arguments) {
      List<File> files = new ArrayList<>();
      try {
        for (FileStatus match : matches(argument)) {
          collect(match, files);
        }
      } catch (IOException e) {
        throw new StorageFault(argument, e);
      }
      if (files.isEmpty()) {
        throw new HyperException(argument + ": there are no files there. Check the path.");
      }
      files.sort(Comparator.comparing(File::path));
      all.addAll(files);
    }
    return List.copyOf(all);
  }

  Input input(File file) {
    return Input.of(file.path(), file.size(), () -> open(file, 0));
  }

  InputStream open(File file, long offset) {
    FSDataInputStream in = null;
    try {
      Path path = new Path(file.path());
      in = fileSystem(path).open(path);
      if (offset > 0) {
        in.seek(offset);
      }
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw new StorageFault(file.path(), e);
    }
    // The readers would take an IOException for damage.
    return new ProxyInputStream(in) {
      @Override
      protected void handleIOException(IOException cause) {
        throw new StorageFault(file.path(), cause);
      }
    };
  }

  /** A name such as "news [2020].txt" means itself if there is such a file. */
  private List<FileStatus> matches(String argument) throws IOException {
    Path path = new Path(argument);
    FileSystem files = fileSystem(path);
    if (files.exists(path)) {
      return List.of(files.getFileStatus(path));
    }
    FileStatus[] matches = files.globStatus(path, match -> !Folders.isBystander(match.getName()));
    return matches == null ? List.of() : List.of(matches);
  }

  private void collect(FileStatus status, List<File> files) throws IOException {
    Path path = status.getPath();
    if (Manifest.isOutput(path.getName())) {
      throw new HyperException(
          path + ": this is a job's output, not text. Move it out of the input.");
    }
    if (!status.isDirectory()) {
      files.add(new File(path.toString(), status.getLen()));
      return;
    }
    for (FileStatus child : fileSystem(path).listStatus(path)) {
      if (!Folders.isBystander(child.getPath().getName())) {
        collect(child, files);
      }
    }
  }
}
