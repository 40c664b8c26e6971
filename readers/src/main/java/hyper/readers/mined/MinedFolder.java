package hyper.readers.mined;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.readers.Input;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The whole output of one job, with every file that its manifest lists at its full size. */
public final class MinedFolder {
  private final Map<String, Input> files = new HashMap<>();
  private final Manifest manifest;

  private MinedFolder(String label, List<Input> inputs, Language language) {
    for (Input input : inputs) {
      if (!Manifest.isOutput(fileName(input)) || files.put(fileName(input), input) != null) {
        throw new HyperException(
            label
                + ": this mixes a Spark job's output with "
                + input.name()
                + ". Keep each job's output in a folder of its own, and name that folder.");
      }
    }
    Input list = files.get(Manifest.NAME);
    if (list == null) {
      throw new HyperException(
          label
              + ": this is part of a Spark job's output, without "
              + Manifest.NAME
              + ". Name the whole folder, once the job and any copy of it have finished.");
    }
    manifest = Manifest.read(list);
    if (!manifest.lang().equals(language.code())) {
      throw new HyperException(
          "%s: this was mined in '%s'. Load it with --lang %2$s."
              .formatted(label, manifest.lang()));
    }
    manifest
        .files()
        .forEach(
            (name, bytes) -> {
              Input file = files.get(name);
              if (file == null || file.size() != bytes) {
                throw new HyperException(
                    label + ": " + name + " is missing or cut off. Copy the whole folder again.");
              }
            });
  }

  /** The folder that these files are, or nothing if no job wrote any of them. */
  public static Optional<MinedFolder> of(String label, List<Input> inputs, Language language) {
    return inputs.stream().anyMatch(input -> Manifest.isOutput(fileName(input)))
        ? Optional.of(new MinedFolder(label, inputs, language))
        : Optional.empty();
  }

  public Manifest manifest() {
    return manifest;
  }

  public List<Input> files(Manifest.Content content) {
    return manifest.files().keySet().stream()
        .filter(content::isIn)
        .map(name -> Objects.requireNonNull(files.get(name)))
        .toList();
  }

  private static String fileName(Input input) {
    return input.path().map(path -> String.valueOf(path.getFileName())).orElse("");
  }
}
