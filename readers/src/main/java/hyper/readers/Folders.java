package hyper.readers;

import hyper.core.HyperException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the arguments of a command into inputs. */
public final class Folders {
  /** What systems, spreadsheets, Spark and Wikimedia leave beside the data. */
  private static final Pattern BYSTANDER =
      Pattern.compile(
          "\\..*|~\\$.*|_SUCCESS|_temporary|__MACOSX|Thumbs\\.db|desktop\\.ini"
              + "|.*-multistream-index\\d*\\.txt.*|(SHA\\d+|MD5)SUMS|.*-(md5|sha1)sums\\.(txt|json)|dumpstatus\\.json");

  private Folders() {}

  /** A file that is named twice is read once, so that its counts do not double. */
  static List<Input> expand(List<String> arguments, Input standardInput) {
    Map<String, Input> inputs = new LinkedHashMap<>();
    for (String argument : arguments) {
      if (argument.equals("-")) {
        inputs.put(argument, standardInput);
      } else {
        for (Path file : files(argument)) {
          inputs.putIfAbsent(file.toAbsolutePath().normalize().toString(), Input.of(file));
        }
      }
    }
    return List.copyOf(inputs.values());
  }

  private static List<Path> files(String argument) {
    try {
      Path path = Path.of(argument);
      return Files.isDirectory(path) ? below(path) : List.of(path);
    } catch (InvalidPathException e) {
      throw new HyperException(
          argument + ": this is not a valid path. Check it, and that the locale is UTF-8.", e);
    } catch (IOException | UncheckedIOException e) {
      throw new HyperException(
          argument + ": the folder cannot be listed. Check its permissions and links.", e);
    }
  }

  private static List<Path> below(Path folder) throws IOException {
    if (isDatabase(folder)) {
      throw new HyperException(
          folder + ": this folder is a Neo4j database. Keep the input in another.");
    }
    try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      List<Path> all = tree.sorted().toList();
      List<Path> databases =
          all.stream().filter(Files::isDirectory).filter(Folders::isDatabase).toList();
      List<Path> files =
          all.stream()
              .filter(file -> Files.isRegularFile(file) && isData(folder.relativize(file)))
              .filter(file -> databases.stream().noneMatch(file::startsWith))
              .toList();
      if (files.isEmpty()) {
        throw new HyperException(folder + ": the folder holds no files. Check the path.");
      }
      return files;
    }
  }

  /** Whether this is the home of a Neo4j database, such as the command's own. */
  private static boolean isDatabase(Path folder) {
    return Files.exists(folder.resolve("data").resolve("databases").resolve("store_lock"));
  }

  /** Whether a file or folder of this name is passed over when the folder above it is read. */
  public static boolean isBystander(String name) {
    return BYSTANDER.matcher(name).matches();
  }

  private static boolean isData(Path relative) {
    for (Path part : relative) {
      if (isBystander(part.toString())) {
        return false;
      }
    }
    return true;
  }
}
