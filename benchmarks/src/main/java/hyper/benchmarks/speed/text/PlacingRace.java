package hyper.benchmarks.speed.text;

import hyper.benchmarks.speed.Child;
import hyper.benchmarks.speed.Race;
import hyper.benchmarks.speed.Result;
import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.catalogue.placing.Category;
import hyper.core.catalogue.placing.CategoryTree;
import hyper.core.catalogue.placing.Example;
import hyper.core.catalogue.placing.ProductPlacer;
import hyper.core.catalogue.typing.Listing;
import hyper.core.catalogue.typing.ListingReader;
import hyper.core.catalogue.typing.Reading;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.training.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * Learning shelves from four fifths of a catalogue and placing the rest, against scikit-learn's
 * TF-IDF and linear SVM. Hyper's time leaves out the reading of types, which is printed beside it.
 */
public final class PlacingRace implements Race {
  private static final int MADE_LISTINGS = 100_000;
  private static final int MADE_SHELVES = 300;
  private static final int HIDDEN_ONE_IN = 5;

  /** Hyper may be so much less accurate before the race fails. */
  private static final double TOLERANCE = 0.01;

  @Override
  public List<Result> run(Path scratch, int threads) throws IOException {
    Peers peers = new Peers();
    List<String> real = realShelves();
    Path realFile = Files.write(scratch.resolve("real.tsv"), real);
    Path madeFile = Files.write(scratch.resolve("made.tsv"), madeShelves(real));
    return List.of(
        race("placing, real shelves", realFile, peers, threads),
        race("placing, made shelves", madeFile, peers, threads));
  }

  private static Result race(String work, Path file, Peers peers, int threads) throws IOException {
    Child ours = Peers.java(Peers.COMMAND, "4g", PlacingRace.class, file, threads);
    Child theirs = peers.python("placing.py", file, HIDDEN_ONE_IN);
    double ourAccuracy = Double.parseDouble(Peers.line(ours, 1));
    double theirAccuracy = Double.parseDouble(Peers.line(theirs, 1));
    String check =
        String.format(
            Locale.ROOT,
            "accuracy %.3f and %.3f; types took %.1f s",
            ourAccuracy,
            theirAccuracy,
            Double.parseDouble(Peers.line(ours, 2)));
    return new Result(
        work,
        "scikit-learn",
        Peers.reported(ours),
        Peers.reported(theirs),
        ourAccuracy >= theirAccuracy - TOLERANCE,
        check);
  }

  /** Lines of a title and its shelf, in an order of chance. */
  private static List<String> realShelves() throws IOException {
    Path file = DataFolder.fromEnvironment().folder().resolve("zh/gold/shelves.tsv.gz");
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      List<String> lines =
          new ArrayList<>(
              new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().skip(1).toList());
      Collections.shuffle(lines, new Random(1));
      return lines;
    }
  }

  /** A larger shop: the backbone's goods between halves of real titles, on numbered shelves. */
  private static List<String> madeShelves(List<String> real) {
    List<Concept> goods =
        Backbone.shipped().concepts().stream()
            .filter(concept -> concept.kind().id().equals("artefact") && !concept.isKind())
            .filter(concept -> !concept.names("zh").isEmpty())
            .toList();
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    while (lines.size() < MADE_LISTINGS) {
      int index = random.nextInt(goods.size());
      String line = real.get(random.nextInt(real.size()));
      String title = line.substring(0, line.indexOf('\t'));
      int middle = title.offsetByCodePoints(0, title.codePointCount(0, title.length()) / 2);
      String name = goods.get(index).names("zh").get(0).text();
      lines.add(
          title.substring(0, middle)
              + name
              + title.substring(middle)
              + "\t"
              + index * MADE_SHELVES / goods.size());
    }
    return lines;
  }

  /** Hyper's side. It prints its seconds, its accuracy, and the seconds for the types. */
  public static void main(String[] arguments) throws IOException {
    List<String[]> rows =
        Files.readAllLines(Path.of(arguments[0])).stream()
            .map(line -> line.split("\t", -1))
            .toList();
    Workers workers = Workers.of(Integer.parseInt(arguments[1]));
    Language zh = Languages.of("zh");
    List<String> shelves = rows.stream().map(row -> row[1]).distinct().toList();
    CategoryTree tree =
        CategoryTree.of(shelves.stream().map(name -> new Category(name, name, null)).toList());
    List<Listing> listings = rows.stream().map(row -> Listing.of(row[0])).toList();
    int hidden = rows.size() / HIDDEN_ONE_IN;
    List<Example> examples =
        IntStream.range(hidden, rows.size())
            .mapToObj(i -> new Example(i, rows.get(i)[1], true))
            .toList();

    long start = System.nanoTime();
    ListingReader reader = ListingReader.learn(zh, listings, shelves, workers);
    List<Reading> readings = workers.map(listings.size(), i -> reader.read(listings.get(i)));
    double typing = Peers.secondsSince(start);

    start = System.nanoTime();
    ProductPlacer placer =
        ProductPlacer.learn(zh, tree, reader, listings, readings, examples, workers);
    List<Boolean> right =
        workers.map(
            hidden,
            i ->
                placer
                    .place(listings.get(i), readings.get(i), Set.of())
                    .filter(guess -> guess.categoryId().equals(rows.get(i)[1]))
                    .isPresent());
    System.out.println(Peers.secondsSince(start));
    System.out.println((double) Collections.frequency(right, true) / hidden);
    System.out.println(typing);
  }
}
