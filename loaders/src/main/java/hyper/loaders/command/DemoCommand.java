package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.build.Build;
import hyper.loaders.build.Embedding;
import hyper.loaders.build.ExtractCall;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
import hyper.loaders.tree.ClassTree;
import hyper.loaders.tree.ClassTreeReader;
import hyper.loaders.upload.Job;
import hyper.loaders.upload.LoadKind;
import hyper.loaders.upload.Loader;
import hyper.loaders.upload.Summary;
import hyper.readers.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code hyper demo}. */
@Command(
    name = "demo",
    description = {
      "Build a taxonomy from a small sample in each language, type and place the products of a small shop, and print both.",
      "The database is temporary unless --db or --uri is given."
    })
public final class DemoCommand extends GraphCommand {
  private static final String SOURCE = "demo";
  private static final int WHOLE = 100;
  private static final String PRODUCTS =
      "CALL hyper.products() YIELD title, type, category, categoryScore RETURN type, category, categoryScore AS score, title";

  /** One thread trains the same vectors each time. */
  private static final Reading READING = new Reading("UTF-8", Long.MAX_VALUE, 1);

  @Mixin private FormatOption format = new FormatOption();

  public DemoCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    console.say("Building a taxonomy from a small sample that was written for this demo...");
    Dictionaries.loadInBackground(Languages.CODES);
    try (Scratch scratch = new Scratch();
        Database database =
            namesDatabase()
                ? create()
                : initialized(EmbeddedDatabase.open(new Home(scratch.folder().resolve("db"))))) {
      requireNoOtherData(database);
      List<ClassTree> trees = new ArrayList<>();
      for (String lang : Languages.CODES) {
        Job job =
            new Job(
                database,
                Languages.of(lang),
                Optional.empty(),
                READING,
                console,
                scratch.folder(),
                new Summary());
        Build build = new Build(job, List.of(sample("sample-" + lang + ".jsonl")));
        build.loadAndEmbed(SkipGram.DEFAULTS);
        build.linkSimilarTerms();
        build.extract(Map.of());
        trees.addAll(
            new ClassTreeReader(database, Map.of("lang", lang), WHOLE, WHOLE, Map.of()).tops());
        addShop(job);
      }
      format.print(trees, console);
      if (format.isForPeople()) {
        console
            .out()
            .println("\nA small shop, with each product's type and its likeliest category:\n");
        database.stream(PRODUCTS, Map.of(), format.printer(console));
        console.out().flush();
      }
    }
    console.say("For your own text: hyper build --lang en FILE, then hyper tree.");
    console.say(
        "For your own shop: hyper load products, hyper load tree, hyper extract, then hyper export --products.");
  }

  /** As in a nightly run, only the products and their types are new to the extraction. */
  private void addShop(Job job) {
    String lang = job.language().code();
    new Loader(job, LoadKind.TREE, false).load(List.of(sample("shop-tree-" + lang + ".txt")));
    new Loader(job, LoadKind.PRODUCTS, false).load(List.of(sample("shop-" + lang + ".tsv")));
    ExtractCall.run(job.database(), console, job.config(Map.of("retrain", false)));
  }

  /** The sample would mix with a real graph's evidence and vectors. */
  private static void requireNoOtherData(Database database) {
    List<String> sources =
        database
            .query("CALL hyper.source.list() YIELD source RETURN source", Map.of())
            .rows()
            .stream()
            .map(row -> row.text("source"))
            .toList();
    String anyTerm =
        "UNWIND $langs AS lang CALL hyper.keys({lang: lang}) YIELD key RETURN key LIMIT 1";
    if (!List.of(SOURCE, Embedding.SOURCE, Build.SIMILARITY).containsAll(sources)
        || (!sources.contains(SOURCE)
            && !database.query(anyTerm, Map.of("langs", Languages.CODES)).rows().isEmpty())) {
      throw new HyperException(
          "This database holds data of yours: give the demo a new folder, or leave out --db and --uri.");
    }
  }

  private static Source sample(String file) {
    Input input =
        Input.of(
            file, -1, () -> Objects.requireNonNull(DemoCommand.class.getResourceAsStream(file)));
    return Source.named(SOURCE, List.of(input));
  }
}
