package hyper.procedures.models;

import com.carrotsearch.hppc.FloatArrayList;
import hyper.core.extraction.Extraction;
import hyper.core.extraction.Methods;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.scoring.Model;
import hyper.core.settings.Key;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.IsA;
import hyper.core.taxonomy.Pair;
import hyper.core.taxonomy.Taxonomy;
import hyper.procedures.graph.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the latest extraction concluded but could not put on edges of its own: how it counted seeds
 * and accepted pairs, which pairs it cut from cycles, and which it left to closure. It is stored as
 * a model whose statistics are about pairs.
 *
 * @param settings the method and limits of the whole language, which a partial run leaves alone
 */
public record Verdicts(EvidenceGraph graph, Model.Statistics pairs, Settings settings) {
  private static final String NAME = "taxonomy";
  private static final String GIVEN = "g";
  private static final String CUT = "c";
  private static final String ABOVE = "a";
  private static final String BELOW = "b";

  /** The keys of the method and the limits. */
  public static final List<Key<?>> KEYS =
      Stream.concat(Stream.of(Methods.METHOD), Extraction.KEYS.stream()).toList();

  public static void write(
      Models models, EvidenceGraph graph, Taxonomy taxonomy, Settings settings) {
    Map<String, float[]> table = table(graph, taxonomy.given());
    for (Pair pair : taxonomy.cut()) {
      table.put(key(CUT, graph, pair.hyponym(), pair.hypernym()), new float[] {pair.score()});
    }
    Map<String, FloatArrayList> reduced = new HashMap<>();
    for (IsA edge : taxonomy.reduced()) {
      list(reduced, ABOVE + graph.key(edge.hyponym()), graph.key(edge.hypernym()), edge.score());
      list(reduced, BELOW + graph.key(edge.hypernym()), graph.key(edge.hyponym()), edge.score());
    }
    reduced.forEach((key, numbers) -> table.put(key, numbers.toArray()));
    models.write(NAME, new Model(Map.of(), new Model.Table(table)), settings, KEYS);
  }

  /**
   * The verdicts, about the terms of any view of the graph. Before an extraction there are none.
   */
  public static Verdicts read(Models models, EvidenceGraph graph) {
    Verdicts extracted = unamended(models, graph);
    return new Verdicts(
        graph,
        new Amendments(models.store(), models.lang()).over(extracted.pairs),
        extracted.settings);
  }

  /** The verdicts as the extraction left them, without curators' {@link Amendments}. */
  public static Verdicts unamended(Models models, EvidenceGraph graph) {
    return models
        .read(NAME, KEYS)
        .map(stored -> new Verdicts(graph, stored.model().statistics(), stored.settings()))
        .orElseGet(() -> new Verdicts(graph, new Model.Table(Map.of()), Settings.DEFAULTS));
  }

  /** The language's method and limits, once it has been extracted. */
  public static Optional<Settings> limits(Models models) {
    return models.read(NAME, KEYS).map(Models.Stored::settings);
  }

  /** Puts earlier {@link #limits} back. */
  public static void restore(Models models, Settings limits) {
    models.replaceSettings(NAME, limits);
  }

  /** Seeds and accepted pairs in the form in which they are stored. */
  public static Map<String, float[]> table(EvidenceGraph graph, List<IsA> given) {
    Map<String, float[]> table = new HashMap<>();
    for (IsA edge : given) {
      table.put(
          key(GIVEN, graph, edge.hyponym(), edge.hypernym()),
          new float[] {
            edge.score(), edge.kind() == IsA.Kind.INSTANCE ? 1 : 0, edge.transitive() ? 1 : 0
          });
    }
    return table;
  }

  /** A seed or an accepted pair, as closure counted it. */
  public Optional<IsA> given(int hyponym, int hypernym) {
    return Optional.ofNullable(pairs.of(key(GIVEN, graph, hyponym, hypernym)))
        .map(
            numbers -> {
              IsA.Kind kind = numbers[1] > 0 ? IsA.Kind.INSTANCE : IsA.Kind.SUBCLASS;
              return new IsA(hyponym, hypernym, numbers[0], 1, kind, numbers[2] > 0);
            });
  }

  /** A direct edge as closure counts it: a seed at its estimate, an accepted pair as certain. */
  public IsA counted(IsA stored, Origin origin) {
    IsA given =
        origin.isResult() ? stored : given(stored.hyponym(), stored.hypernym()).orElse(stored);
    return origin == Origin.CURATOR
        ? new IsA(given.hyponym(), given.hypernym(), 1, 1, given.kind(), given.transitive())
        : given;
  }

  /** Whether the pair was left out only because it would have closed a cycle. */
  public boolean wasCut(int hyponym, int hypernym) {
    return pairs.of(key(CUT, graph, hyponym, hypernym)) != null;
  }

  /**
   * The term's hypernyms or members by edges that were left to closure, with their scores. They had
   * a say in its sense, and so must have one when that is told again.
   */
  public Links.Sum reduced(int term, boolean upwards) {
    Links.Sum links = new Links.Sum();
    float[] numbers = pairs.of((upwards ? ABOVE : BELOW) + graph.key(term));
    int at = 0;
    while (numbers != null && at < numbers.length) {
      float score = numbers[at++];
      char[] key = new char[(int) numbers[at++]];
      for (int i = 0; i < key.length; i++) {
        key[i] = (char) numbers[at++];
      }
      int other = graph.intern(new String(key));
      if (other != term) {
        links.raise(other, score);
      }
    }
    return links;
  }

  /** An entry is the score, the length of the other term's key, and its characters. */
  private static void list(
      Map<String, FloatArrayList> lists, String owner, String key, float score) {
    FloatArrayList list = lists.computeIfAbsent(owner, absent -> new FloatArrayList());
    list.add(score, key.length());
    key.chars().forEach(character -> list.add((float) character));
  }

  private static String key(String kind, EvidenceGraph graph, int hyponym, int hypernym) {
    return kind + graph.key(hyponym) + '\0' + graph.key(hypernym);
  }
}
