package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.loaders.console.Console;
import hyper.loaders.database.Database;
import hyper.loaders.tree.Tree;
import hyper.loaders.tree.Trees;
import java.util.ArrayList;
import java.util.List;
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

  @Option(names = "--lang", paramLabel = "L", order = 1, description = "ja or zh (default: both).")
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
  @Mixin private FormatOption format = new FormatOption();

  public TreeCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    if (depth < 1 || limit < 1) {
      throw wrongCall("--depth and --limit must be 1 or more.");
    }
    List<Tree> found = new ArrayList<>();
    try (Database database = open()) {
      for (String lang : languages(database)) {
        Trees trees = new Trees(database, lang, depth, limit, within.config());
        found.addAll(term == null ? trees.tops() : trees.below(term).stream().toList());
      }
      if (found.isEmpty()) {
        throw new HyperException(
            term == null
                ? "The graph has no ISA relationships: load data, then run 'hyper extract'."
                : "The graph has no term '"
                    + term
                    + "': 'hyper tree' alone shows its largest classes.");
      }
      format.print(found, console);
      if (found.stream().noneMatch(Tree::hasBranches)) {
        console.say("Nothing is a kind of it. If it is a topic, try: hyper tree --within " + term);
      }
    }
  }

  /** With --within, those that have the category. If none has, the plugin says so. */
  private List<String> languages(Database database) {
    List<String> asked = language == null ? Languages.CODES : List.of(language.code());
    Object category = within.config().get("within");
    List<String> having =
        asked.stream()
            .filter(
                lang ->
                    category == null || Trees.find(database, lang, category.toString()).isPresent())
            .toList();
    return having.isEmpty() ? asked : having;
  }
}
