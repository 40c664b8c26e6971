package hyper.loaders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Cypher statements of one recipe, guide or page of the manual, in order. */
record Examples(Path file, List<String> statements) {
  static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

  private static final Pattern FENCED = Pattern.compile("(?s)```cypher\\n(.*?)```");
  private static final Pattern RUNNABLE =
      Pattern.compile("(?s)<pre class=\"code runnable\"[^>]*>(.*?)</pre>");

  /** Every file that has any. */
  static List<Examples> all() throws IOException {
    List<Path> files = new ArrayList<>();
    for (String folder : List.of("", "docs", "cypher")) {
      try (Stream<Path> entries = Files.list(ROOT.resolve(folder))) {
        entries
            .filter(file -> file.toString().matches(".*\\.(md|cypher|html)"))
            .sorted()
            .forEach(files::add);
      }
    }
    List<Examples> all = new ArrayList<>();
    for (Path file : files) {
      all.add(new Examples(ROOT.relativize(file), blocks(file).flatMap(Examples::split).toList()));
    }
    return all.stream().filter(examples -> !examples.statements.isEmpty()).toList();
  }

  private static Stream<String> blocks(Path file) throws IOException {
    String text = Files.readString(file);
    if (file.toString().endsWith(".html")) {
      return RUNNABLE
          .matcher(text)
          .results()
          .map(
              match ->
                  match
                      .group(1)
                      .replaceAll("<!--.*?-->", "")
                      .replace("&lt;", "<")
                      .replace("&gt;", ">"));
    }
    return file.toString().endsWith(".md")
        ? FENCED.matcher(text).results().map(match -> match.group(1))
        : Stream.of(text);
  }

  /** A statement ends with a semicolon at the end of a line, and a :param with its line. */
  private static Stream<String> split(String block) {
    String code = block.replaceAll("(?m)^\\s*//.*$", "").replaceAll("(?m)^(:param .*?);?$", "$1;");
    return Stream.of(code.split("(?m);[ \\t]*(// .*)?$"))
        .map(statement -> statement.strip().replaceFirst("^:auto\\s+", ""))
        .filter(statement -> !statement.isEmpty());
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
