package hyper.loaders.load;

import hyper.readers.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files that are loaded, and later replaced, as one. */
public final class Source {
  private final String label;
  private final @Nullable String name;
  private final List<Input> inputs = new ArrayList<>();
  private final List<Digest> digests = new ArrayList<>();
  private @Nullable String content;

  /** A source without a name is named after its content, so no other pipe replaces it. */
  private Source(String label, @Nullable String name, List<Input> given) {
    this.label = label;
    this.name = name;
    for (Input input : given) {
      Digest digest = new Digest();
      digests.add(digest);
      inputs.add(input.path().isPresent() ? input : digest.watching(input));
    }
  }

  public static Source named(String name, List<Input> inputs) {
    return new Source(name, name, inputs);
  }

  /** One source for each file, folder or pipe. Files and folders are named by their full path. */
  public static List<Source> each(List<String> arguments, InputStream standardInput) {
    Map<String, Source> sources = new LinkedHashMap<>();
    for (String argument : arguments) {
      List<Input> inputs = Input.find(List.of(argument), standardInput);
      boolean piped = inputs.stream().anyMatch(input -> input.path().isEmpty());
      // Links are not followed: a link such as "latest" stays one source when it is pointed anew.
      String path = Path.of(argument).toAbsolutePath().normalize().toString();
      sources.putIfAbsent(
          path,
          piped
              ? new Source(inputs.get(0).name(), null, inputs)
              : new Source(argument, path, inputs));
    }
    return List.copyOf(sources.values());
  }

  /** Whether this is one of its files, under whatever name. */
  public boolean includes(Path file) {
    return inputs.stream()
        .flatMap(input -> input.path().stream())
        .anyMatch(own -> isSameFile(own, file));
  }

  static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException noFile) {
      return false;
    }
  }

  /** What the user called it. */
  String label() {
    return label;
  }

  /** Its label without folders, to fit beside a progress bar. */
  String shortLabel() {
    return label.replaceFirst("^.*[/\\\\](?=.)", "");
  }

  /** What the graph calls it. For a pipe, this is known once it is read. */
  String name() {
    return name != null ? name : "pipe " + content();
  }

  List<Input> inputs() {
    return inputs;
  }

  /** Whether its content can be known before it is read. */
  boolean isStored() {
    return inputs.stream().allMatch(input -> input.path().isPresent());
  }

  /** Its bytes as stored, or -1 if that is unknown. */
  long size() {
    return inputs.stream().anyMatch(input -> input.size() < 0)
        ? -1
        : inputs.stream().mapToLong(Input::size).sum();
  }

  /** A hash of its bytes; for a pipe, of those read so far. Dates of files play no part. */
  String content() {
    if (content != null) {
      return content;
    }
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Input input = inputs.get(i);
      parts.add((input.path().isPresent() ? Digest.of(input) : digests.get(i)).toString());
    }
    String hash = Fingerprint.hash(parts);
    content = isStored() ? hash : null;
    return hash;
  }
}
