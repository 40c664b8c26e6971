package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.tree.ClassTree;
import hyper.loaders.tree.ClassTreeReader;
import hyper.loaders.tree.ProductCounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper tree}. */
@Command(name = "tree", description = "Print the classes below a term, each under its best parent.")
public final class TreeCommand extends GraphCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "TERM",
      description = "The root (default: the largest classes that have no hypernym).")
  private @Nullable String term;

  @Option(
      names = "--lang",
      paramLabel = "L",
      order = 1,
      description = "en, ja or zh (default: all).")
  private @Nullable Language language;

  @Option(
      names = "--depth",
      paramLabel = "N",
      order = 2,
      description = "Levels to show (default: ${DEFAULT-VALUE}).")
  private int depth = 3;

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 3,
      description = "Subclasses to show for each class, largest first (default: ${DEFAULT-VALUE}).")
  private int limit = 10;

  @Mixin private WithinOptions within = new WithinOptions();
  @Mixin private ProfileOption profile = new ProfileOption();
  @Mixin private FormatOption format = new FormatOption();

  public TreeCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    if (depth < 1 || limit < 1) {
      throw wrongCall("--depth and --limit must be 1 or more.");
    }
    Map<String, Object> scope = profile.addTo(new HashMap<>());
    if (language != null) {
      scope.put("lang", language.code());
    }
    Map<String, Object> config = within.config();
    config.putAll(scope);
    try (Database database = open()) {
      List<ProductCounts> catalogues = ProductCounts.read(database, scope);
      catalogues.forEach(
          counts -> console.say(counts.summary() + " To list them: hyper export --products"));
      ClassTreeReader trees = new ClassTreeReader(database, config, depth, limit, catalogues);
      List<ClassTree> found = term == null ? trees.tops() : trees.below(term);
      if (found.isEmpty() && term == null) {
        String hint = profile.hint(database);
        throw new HyperException(
            hint.isEmpty()
                ? "The graph has no ISA relationships: load data, then run 'hyper extract'."
                : "Hyper's own terms have no taxonomy." + hint);
      }
      if (found.isEmpty() && term != null) {
        requireTerm(database, term, scope);
        console.say("Nothing is a kind of it. If it is a topic, try: hyper tree --within " + term);
      }
      format.print(found, console);
    }
  }

  /** Fails, and suggests near names, if there is no such term. */
  private void requireTerm(Database database, String name, Map<String, Object> scope) {
    try {
      database.query(
          "CALL hyper.term($term, $config) YIELD term RETURN term",
          Map.of("term", name, "config", scope));
    } catch (HyperException e) {
      throw new HyperException(e.getMessage() + profile.hint(database), e);
    }
  }
}
