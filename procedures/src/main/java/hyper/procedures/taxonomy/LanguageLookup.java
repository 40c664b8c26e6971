package hyper.procedures.taxonomy;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.procedures.catalogue.Listings;
import hyper.procedures.identity.Term;
import hyper.procedures.identity.TermIndex;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the languages in which a call's names are terms. */
public record LanguageLookup(List<TermIndex> languages) {

  /** The languages that have all these terms. */
  public List<TermIndex> knowing(String... names) {
    return languages.stream()
        .filter(index -> Stream.of(names).allMatch(name -> index.find(name).isPresent()))
        .toList();
  }

  /** The same. There must be one. */
  public List<TermIndex> require(String... names) {
    List<TermIndex> knowing = knowing(names);
    if (knowing.isEmpty()) {
      Stream.of(names).forEach(name -> languages.forEach(index -> refuseNamesakes(index, name)));
      List<String> near = unknown(names).map(this::near).orElse(List.of());
      throw new HyperException(
          "There is "
              + lacking(names)
              + (near.isEmpty()
                  ? ": check the spelling and the key 'lang'."
                  : ". Did you mean '" + String.join("' or '", near) + "'?"));
    }
    return knowing;
  }

  /** The language in which a name means a listing, if it does. */
  public Optional<TermIndex> ofListing(String name) {
    List<TermIndex> found =
        languages.stream().filter(index -> new Listings(index).meant(name).isPresent()).toList();
    if (found.size() > 1) {
      throw new HyperException(
          "There is a product '%s' in several languages: add {lang: '%s'} or {lang: '%s'}."
              .formatted(name, found.get(0).lang(), found.get(1).lang()));
    }
    return found.stream().findFirst();
  }

  /** The first of these names that no language has. */
  public Optional<String> unknown(String... names) {
    return Stream.of(names).filter(name -> knowing(name).isEmpty()).findFirst();
  }

  /** A few terms that are spelt much like a name. */
  public List<String> near(String name) {
    return NearNames.of(languages, name);
  }

  /** What is missing, if no language has all these terms. */
  private String lacking(String... names) {
    return unknown(names)
        .map(name -> "no term '" + name + "'")
        .orElse("no language with both '" + String.join("' and '", names) + "'");
  }

  /** Refuses a name that only means several of a user's nodes. */
  public static void refuseNamesakes(TermIndex index, String name) {
    List<Term> namesakes = index.namesakes(Languages.of(index.lang()).key(name));
    if (!namesakes.isEmpty() && index.find(name).filter(index::isMapped).isEmpty()) {
      throw new HyperException(
          "%d nodes are named '%s': name one by its id, such as '%s'."
              .formatted(namesakes.size(), name, namesakes.get(0).callName()));
    }
  }
}
