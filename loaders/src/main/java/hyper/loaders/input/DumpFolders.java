package hyper.loaders.input;

import hyper.readers.Folders;
import java.io.File;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes {@code jawiki/*} for {@code jawiki}. The parts of a dump must be one source, since a
 * category may be redirected in one part and used in another, and their checksums are no text.
 */
final class DumpFolders {
  private DumpFolders() {}

  /** The arguments, with a folder in place of its files where those are one dump and all named. */
  static List<String> gather(List<String> arguments) {
    Set<File> named = arguments.stream().map(File::new).collect(Collectors.toSet());
    Set<File> folders =
        arguments.stream()
            .filter(argument -> DumpName.of(argument).isPresent())
            .map(argument -> folderOf(new File(argument)))
            .distinct()
            .filter(folder -> isWhollyNamed(folder, named))
            .collect(Collectors.toSet());
    return arguments.stream()
        .map(
            argument -> isIn(folders, argument) ? folderOf(new File(argument)).getPath() : argument)
        .distinct()
        .toList();
  }

  private static boolean isIn(Set<File> folders, String argument) {
    File file = new File(argument);
    return file.isFile() && folders.contains(folderOf(file));
  }

  private static boolean isWhollyNamed(File folder, Set<File> named) {
    Set<String> given =
        named.stream()
            .filter(file -> folderOf(file).equals(folder))
            .map(File::getName)
            .collect(Collectors.toSet());
    String[] names = folder.list();
    return names != null
        && given.size() > 1
        && Stream.of(names)
            .filter(name -> !Folders.isBystander(name))
            .allMatch(name -> given.contains(name) && DumpName.of(name).isPresent());
  }

  private static File folderOf(File file) {
    File parent = file.getParentFile();
    return parent == null ? new File(".") : parent;
  }
}
