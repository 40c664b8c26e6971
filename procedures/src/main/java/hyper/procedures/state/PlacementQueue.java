package hyper.procedures.state;

import hyper.core.settings.Settings;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.TermIndex;
import java.util.List;
import java.util.Map;

/** The doubtful placements that the latest full extraction left for curators. */
public record PlacementQueue(TermIndex index) {

  private static final String NAME = "placements";

  /**
   * Whether a listing belongs in a category.
   *
   * @param category what a call names the category by
   * @param listings how many listings of its type are doubtful in that category
   * @param others the titles of a few of those
   */
  public record Question(
      EdgeEnd listing,
      String type,
      String categoryId,
      String category,
      double score,
      long listings,
      List<String> others) {}

  /** The questions as they are stored. */
  record Questions(List<Question> all) {}

  public List<Question> read() {
    return models()
        .read(NAME, List.of())
        .map(stored -> stored.table().find(NAME))
        .map(bytes -> Records.decode(bytes, Questions.class).all())
        .orElse(List.of());
  }

  public void write(List<Question> questions) {
    models()
        .write(
            NAME,
            Settings.DEFAULTS,
            Map.of(),
            Map.of(NAME, Records.encode(new Questions(questions))));
  }

  private ModelStore models() {
    return new ModelStore(index.store(), index.lang());
  }
}
