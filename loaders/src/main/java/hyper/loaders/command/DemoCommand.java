package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.vectors.skipgram.SkipGram;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.database.EmbeddedDatabase;
import hyper.loaders.database.Home;
import hyper.loaders.load.Build;
import hyper.loaders.load.Embedding;
import hyper.loaders.load.Job;
import hyper.loaders.load.Reading;
import hyper.loaders.load.Source;
import hyper.loaders.load.Summary;
import hyper.loaders.tree.ClassTree;
import hyper.loaders.tree.ClassTreeReader;
import hyper.readers.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code hyper demo}. */
@Command(
    name = "demo",
    description = {
      "Build a taxonomy from a small sample in both languages, and print it.",
      "The database is temporary unless --db or --uri is given."
    })
public final class DemoCommand extends GraphCommand {
  private static final String SOURCE = "demo";
  private static final int WHOLE = 100;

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
                database, Languages.of(lang), READING, console, scratch.folder(), new Summary());
        Build build = new Build(job, List.of(sample(lang)));
        build.loadAndEmbed(SkipGram.DEFAULTS);
        build.linkSimilarTerms();
        build.extract(Map.of());
        trees.addAll(new ClassTreeReader(database, Map.of("lang", lang), WHOLE, WHOLE).tops());
      }
      format.print(trees, console);
    }
    console.say("For your own text: hyper build --lang ja FILE, then hyper tree.");
  }

  /** The sample would mix with a real graph's evidence, and replace its vectors. */
  private static void requireNoOtherData(Database database) {
    List<String> own = List.of(SOURCE, Embedding.SOURCE, Build.SIMILARITY);
    List<String> sources =
        database.query("CALL hyper.source.list()", Map.of()).rows().stream()
            .map(row -> row.text("source"))
            .toList();
    boolean foreignTerms =
        !sources.contains(SOURCE)
            && database.query("CALL hyper.extract.estimate()", Map.of()).rows().stream()
                .anyMatch(row -> row.integer("terms") > 0);
    if (foreignTerms || !own.containsAll(sources)) {
      throw new HyperException(
          "This database holds data of yours: give the demo a new folder, or leave out --db and --uri.");
    }
  }

  private static Source sample(String lang) {
    String file = "sample-" + lang + ".jsonl";
    Input input =
        Input.of(
            file, -1, () -> Objects.requireNonNull(DemoCommand.class.getResourceAsStream(file)));
    return Source.named(SOURCE, List.of(input));
  }
}
