package hyper.core.catalogue.typing;

import hyper.core.scoring.Model;
import hyper.core.work.Lots;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Learns a shop's words from its listings, with no labels. It first counts where each phrase stands
 * in titles. With those counts it reads every title once, and notes how often each phrase was the
 * type, and which type it goes with. So the clear titles teach the reading of the unclear ones.
 */
public final class ShopSurvey {
  /** A larger shop is learnt from a sample, which bounds time and memory. */
  private static final int MAX_TITLES = 60_000;

  /** The rarest phrases are left out of a model that would be larger than this. */
  private static final int MAX_WORDS = 150_000;

  private static final int MIN_LISTINGS_OF_TYPE = 3;

  private static final double LIKELY = 0.5;
  private static final double POSSIBLE = 0.05;
  private static final Pattern BETWEEN_NAMES = Pattern.compile("[、,，・/&＆]| and ");

  private final Vocabulary vocabulary;
  private final Workers workers;
  private final List<Listing> sample;
  private final List<ParsedTitle> titles;
  private final Map<String, Tally> tallies = new HashMap<>();
  private final List<List<Tally>> talliesByTitle = new ArrayList<>();

  /** Finds the item that makes up most of a stream, and a lower bound of its lead (Boyer-Moore). */
  private static final class Majority {
    String item = "";
    int lead;

    void add(String next) {
      item = lead == 0 ? next : item;
      lead += item.equals(next) ? 1 : -1;
    }
  }

  /** The counts behind one {@link ShopWord}. */
  private static final class Tally {
    final String key;
    final Majority before = new Majority();
    final Majority after = new Majority();
    int lastTitle = -1;
    int listings;
    int endsRun;
    int startsRun;
    int leads;
    boolean hinted;

    Tally(String key) {
      this.key = key;
    }
  }

  /** What the first reading made of the listings that have one phrase. */
  private static final class Outcomes {
    final Majority type = new Majority();
    int ofType;
    float chosen;
    float covered;
    String spelling = "";
  }

  /** Counts the phrases of the listings' titles. */
  public ShopSurvey(
      Vocabulary vocabulary, List<Listing> listings, Collection<String> hints, Workers workers) {
    this.vocabulary = vocabulary;
    this.workers = workers;
    sample = sample(listings);
    titles = workers.map(sample.size(), i -> new ParsedTitle(vocabulary, sample.get(i).title()));
    for (ParsedTitle title : titles) {
      workers.check();
      count(title);
    }
    for (String hint : hints) {
      workers.check();
      Stream.concat(Stream.of(hint), BETWEEN_NAMES.splitAsStream(hint))
          .map(vocabulary::fold)
          .filter(key -> !key.isEmpty())
          .forEach(key -> tallies.computeIfAbsent(key, Tally::new).hinted = true);
    }
    int least = leastListings();
    Predicate<Tally> rare = tally -> tally.listings < least && !tally.hinted;
    tallies.values().removeIf(rare);
    talliesByTitle.forEach(some -> some.removeIf(rare));
  }

  /** Distinct titles, drawn by their text, so that neither order nor a few new ones matter. */
  private List<Listing> sample(List<Listing> listings) {
    Lots lots = new Lots(0);
    TreeMap<Double, Listing> drawn = new TreeMap<>();
    for (Listing listing : listings) {
      workers.check();
      long hash = listing.title().chars().asLongStream().reduce(0, (sum, c) -> sum * 65_599 + c);
      drawn.merge(
          lots.of(hash),
          listing,
          (one, other) -> one.toString().compareTo(other.toString()) <= 0 ? one : other);
      if (drawn.size() > MAX_TITLES) {
        drawn.pollLastEntry();
      }
    }
    return List.copyOf(drawn.values());
  }

  private void count(ParsedTitle title) {
    List<ParsedTitle.Span> spans = title.phrases();
    title.matches().forEach(match -> spans.add(new ParsedTitle.Span(match.start(), match.end())));
    List<Tally> seen = new ArrayList<>();
    for (ParsedTitle.Span span : spans) {
      int start = span.start();
      int end = span.end();
      Tally tally = tallies.computeIfAbsent(title.key(start, end), Tally::new);
      if (tally.lastTitle != talliesByTitle.size()) {
        tally.lastTitle = talliesByTitle.size();
        seen.add(tally);
        boolean starts = title.edge(start).compareTo(ParsedTitle.Edge.SCRIPT) >= 0;
        boolean ends = title.endsRun(end);
        tally.listings++;
        tally.startsRun += starts ? 1 : 0;
        tally.endsRun += ends ? 1 : 0;
        tally.leads += title.leads(start) ? 1 : 0;
        tally.before.add(starts ? "" : title.key(title.wordStart(start), start));
        tally.after.add(ends ? "" : title.key(end, title.wordEnd(end)));
      }
    }
    talliesByTitle.add(seen);
  }

  /** In how many listings a phrase must be for the model to keep it. */
  private int leastListings() {
    int[] counts = tallies.values().stream().mapToInt(tally -> tally.listings).sorted().toArray();
    return Math.max(2, counts.length > MAX_WORDS ? counts[counts.length - MAX_WORDS] + 1 : 0);
  }

  /** The counts alone, with which the first reading is made. */
  public Shop counts() {
    return shop(Map.of(Shop.TITLES, new float[] {titles.size()}), Map.of());
  }

  /** All that is known after a first reading with these weights. */
  public Shop read(TypeWeights weights) {
    Shop counted = counts();
    List<List<Ranking.Share>> readings =
        workers.map(
            titles.size(),
            i ->
                new Ranking(
                        counted.mentions(sample.get(i), titles.get(i)),
                        weights,
                        TypeWeights.Stage.FIRST_READING)
                    .shares().stream()
                        .filter(share -> share.probability() >= POSSIBLE)
                        .map(Ranking.Share::withoutFeatures)
                        .toList());
    Map<Tally, Outcomes> outcomes = new HashMap<>();
    for (int i = 0; i < titles.size(); i++) {
      workers.check();
      for (Tally tally : talliesByTitle.get(i)) {
        note(tally, readings.get(i), outcomes.computeIfAbsent(tally, key -> new Outcomes()));
      }
    }
    for (int i = 0; i < titles.size(); i++) {
      workers.check();
      String type = likelyType(readings.get(i));
      for (Tally tally : talliesByTitle.get(i)) {
        Outcomes own = Objects.requireNonNull(outcomes.get(tally));
        own.ofType += !type.isEmpty() && own.type.item.equals(type) ? 1 : 0;
      }
    }

    long known =
        readings.stream()
            .filter(reading -> !reading.isEmpty() && reading.get(0).mention().concept() != null)
            .count();
    float[] share = {known / (float) Math.max(1, titles.size())};
    return shop(
        Map.of(Shop.TITLES, new float[] {titles.size()}, Shop.KNOWN_TYPES, share), outcomes);
  }

  private void note(Tally tally, List<Ranking.Share> reading, Outcomes outcomes) {
    KnownType known = vocabulary.typeOfKey(tally.key);
    for (Ranking.Share share : reading) {
      Mention mention = share.mention();
      boolean same =
          known == null ? mention.key().equals(tally.key) : mention.name().equals(known.name());
      if (same || mention.isKindOf(tally.key, known == null ? null : known.concept())) {
        outcomes.covered += (float) share.probability();
      }
      if (same) {
        outcomes.chosen += (float) share.probability();
        if (known == null && outcomes.spelling.isEmpty()) {
          outcomes.spelling = mention.name();
        }
      }
    }
    String type = likelyType(reading);
    if (!type.isEmpty()) {
      outcomes.type.add(type);
    }
  }

  private static String likelyType(List<Ranking.Share> reading) {
    boolean likely = !reading.isEmpty() && reading.get(0).probability() >= LIKELY;
    return likely ? reading.get(0).mention().name() : "";
  }

  private Shop shop(Map<String, float[]> parameters, Map<Tally, Outcomes> outcomes) {
    Map<String, float[]> table = new HashMap<>();
    Outcomes none = new Outcomes();
    for (Tally tally : tallies.values()) {
      Outcomes own = outcomes.getOrDefault(tally, none);
      float listings = Math.max(1, tally.listings);
      boolean typed = own.ofType >= MIN_LISTINGS_OF_TYPE;
      ShopWord word =
          new ShopWord(
              tally.listings,
              tally.hinted,
              tally.endsRun / listings,
              tally.startsRun / listings,
              tally.leads / listings,
              tally.before.item.isEmpty() ? 0 : tally.before.lead / listings,
              tally.after.item.isEmpty() ? 0 : tally.after.lead / listings,
              own.chosen / listings,
              own.covered / listings,
              typed ? own.ofType / listings : 0,
              typed ? own.type.item : "",
              own.spelling);
      table.put(tally.key, word.toArray());
    }
    return new Shop(vocabulary, new Model(parameters, new Model.Table(table)));
  }
}
