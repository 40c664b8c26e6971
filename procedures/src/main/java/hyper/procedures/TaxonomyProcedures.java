package hyper.procedures;

import hyper.core.languages.Languages;
import hyper.core.settings.Settings;
import hyper.procedures.curate.DirectEdges;
import hyper.procedures.export.Listing;
import hyper.procedures.graph.Store;
import hyper.procedures.read.Reading;
import hyper.procedures.read.Within;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** The call from which exports and printed trees are made. */
public final class TaxonomyProcedures extends Procedures {
  @Procedure(name = "hyper.taxonomy", mode = Mode.READ)
  @Description("Each term of the taxonomy with its synonyms and the direct edges that stand.")
  @Usage(config = Config.TAXONOMY, example = "CALL hyper.taxonomy({classesOnly: true})")
  public Stream<Listing.Entry> taxonomy(
      @Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
    return call(
        config,
        Config.TAXONOMY,
        (store, settings) ->
            // Unlike flatMap, concat hands rows over one at a time.
            listings(store, settings).stream()
                .map(Listing::entries)
                .reduce(Stream.empty(), Stream::concat));
  }

  private static List<Listing> listings(Store store, Settings settings) {
    List<String> asked = Keys.given(settings, Keys.LANG).map(List::of).orElse(Languages.CODES);
    List<String> langs =
        Keys.given(settings, Within.KEY)
            .map(category -> Within.languages(store, asked, category))
            .orElse(asked);
    return Reading.consistently(
        store,
        langs,
        () ->
            langs.stream()
                .map(lang -> new Listing(DirectEdges.of(store, lang), settings))
                .toList());
  }
}
