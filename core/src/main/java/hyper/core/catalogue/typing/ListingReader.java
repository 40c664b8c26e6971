package hyper.core.catalogue.typing;

import hyper.core.backbone.Backbone;
import hyper.core.scoring.Model;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells the type of a product from its listing. Thread-safe if its model's statistics are. */
public final class ListingReader {
  private static final int MAX_NAME = 12;
  private static final Set<String> KINDS_OF_GOODS = Set.of("artefact", "food", "substance");

  private final Language language;
  private final Model model;

  private ListingReader(Language language, Model model) {
    this.language = language;
    this.model = model;
  }

  /**
   * Learns a shop's words from its listings, of which there may be none.
   *
   * @param knownTypes names that are likely to be types, such as those of the shop's categories
   */
  public static ListingReader learn(
      Language language, List<Listing> listings, Collection<String> knownTypes, Workers workers) {
    Map<String, float[]> table = new HashMap<>();
    for (String type : knownTypes) {
      workers.check();
      table.put(language.key(type), new float[] {1});
    }
    return restore(language, new Model(Map.of(), new Model.Table(table)));
  }

  /** The reader that had this {@link #model}. */
  public static ListingReader restore(Language language, Model model) {
    return new ListingReader(language, model);
  }

  /** What was learnt. After {@link #learn}, its statistics are a {@link Model.Table}. */
  public Model model() {
    return model;
  }

  public Reading read(Listing listing) {
    String title = listing.title();
    List<TypeGuess> types = new ArrayList<>();
    for (int start = 0; start < title.length(); start++) {
      for (int end = Math.min(title.length(), start + MAX_NAME); end > start + 1; end--) {
        String name = title.substring(start, end);
        if (name.equals(name.strip()) && roleOf(name) == Role.TYPE) {
          types.add(new TypeGuess(name, 1 - 0.5 / name.length(), start, end));
          start = end - 1;
          break;
        }
      }
    }
    List<TitlePart> parts =
        types.stream().map(type -> new TitlePart(type.start(), type.end(), Role.TYPE)).toList();
    types.sort(Comparator.comparingDouble(TypeGuess::score).reversed());
    return new Reading(types, parts);
  }

  /** What a tag says of the products that have it. */
  public Role roleOf(String tag) {
    boolean goods =
        Backbone.shipped()
            .names(language)
            .mainSense(tag)
            .filter(concept -> KINDS_OF_GOODS.contains(concept.kind().id()))
            .isPresent();
    return goods || model.statistics().of(language.key(tag)) != null ? Role.TYPE : Role.UNKNOWN;
  }

  /** The nearest wider types of a type that the backbone lacks: 炊飯器 for 単機能炊飯器. */
  public List<String> widerTypes(String type) {
    for (int start = 1; start < type.length(); start++) {
      if (roleOf(type.substring(start)) == Role.TYPE) {
        return List.of(type.substring(start));
      }
    }
    return List.of();
  }
}
