package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.procedures.graph.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Finds the languages in which a call's names are terms. */
public final class Lookup {
  private final List<DirectEdges> languages;

  public Lookup(Store store, Optional<String> lang) {
    languages =
        lang.map(List::of).orElse(Languages.CODES).stream()
            .map(code -> DirectEdges.of(store, code))
            .toList();
  }

  /** The languages that have all these terms. */
  public List<DirectEdges> knowing(String... names) {
    return languages.stream()
        .filter(edges -> Arrays.stream(names).allMatch(name -> edges.find(name).isPresent()))
        .toList();
  }

  /** The languages that have all these terms. There must be one. */
  public List<DirectEdges> require(String... names) {
    List<DirectEdges> knowing = knowing(names);
    if (knowing.isEmpty()) {
      throw new HyperException(
          "There is " + lacking(names) + ": check the spelling and the key 'lang'.");
    }
    return knowing;
  }

  /** What is missing, if no language has all these terms. */
  public String lacking(String... names) {
    return Arrays.stream(names)
        .filter(name -> knowing(name).isEmpty())
        .findFirst()
        .map(name -> "no term '" + name + "'")
        .orElse("no language with both '" + String.join("' and '", names) + "'");
  }
}
