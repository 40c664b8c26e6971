package hyper.loaders.command;

import hyper.loaders.console.Console;
import hyper.loaders.input.Source;
import hyper.loaders.upload.LoadKind;
import hyper.loaders.upload.Loader;
import hyper.readers.Input;
import hyper.readers.table.TableOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hyper load}. */
@Command(
    name = "load",
    description =
        "Load text, tables, a catalogue or vectors. Loading a file again replaces what it gave before.",
    footer = {
      "%nKinds (tables are TSV, CSV, .xlsx, JSON lines or Parquet):",
      "  text         plain text, Markdown, HTML, PDF, Word, JSON lines, Parquet, MediaWiki XML,",
      "               WARC, WET, or a Spark job's output",
      "  terms        term",
      "  categories   term, category",
      "  similarity   term, other, similarity",
      "  link-labels  label, target, [count]",
      "  evidence     hyponym, hypernym, [pattern], [count], [example], [document]",
      "  co-hyponyms  term, other, [count]",
      "  taxonomy     hyponym, hypernym",
      "  products     id, title, [description], [tags], [category]",
      "  tree         [id], path; or [id], name, parent; Google's and Shopify's files; SKOS",
      "  decisions    hyponym, hypernym, label, [by], [at], [lang], [kind]",
      "  vectors      word2vec text or binary, fastText .vec, GloVe",
      "  patterns     name, template (load before the text)",
      "  stop-words   word (load before the text)"
    })
public final class LoadCommand extends FileCommand {
  @Parameters(
      index = "0",
      paramLabel = "KIND",
      completionCandidates = Kinds.class,
      description = "What the files hold; see below.")
  private String kindName = "";

  @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = FILES)
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--source",
      paramLabel = "NAME",
      order = 10,
      description = "Load all the files as one source of this name (default: each by its path).")
  private @Nullable String name;

  @Option(
      names = "--append",
      order = 11,
      description = "Add to the source instead of replacing it.")
  private boolean append;

  @Mixin private TableFileOptions table = new TableFileOptions();

  public LoadCommand(Console console) {
    super(console);
  }

  @Override
  public void run() {
    LoadKind kind =
        Arrays.stream(LoadKind.values())
            .filter(each -> each.toString().equals(kindName))
            .findFirst()
            .orElseThrow(
                () ->
                    wrongCall(
                        "Unknown kind '%s': use one of %s."
                            .formatted(kindName, Arrays.toString(LoadKind.values()))));
    if ((kind == LoadKind.TEXT || kind == LoadKind.VECTORS)
        && !tableOptions().equals(TableOptions.DEFAULTS)) {
      throw wrongCall("--columns, --sheet and the separators are for tables, not " + kind + ".");
    }
    if (name != null && name.isBlank()) {
      throw wrongCall("--source needs a name.");
    }
    List<Source> sources =
        name == null
            ? sources(files).stream().map(source -> source.inSheet(tableOptions().sheet())).toList()
            : List.of(Source.named(name, Input.find(files, console.in())));
    if (kind == LoadKind.TEXT) {
      loadDictionaryMeanwhile();
    }
    run(job -> new Loader(job, kind, append).load(sources));
  }

  @Override
  TableOptions tableOptions() {
    return table.options();
  }

  /** What a shell offers for KIND. */
  static final class Kinds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Arrays.stream(LoadKind.values()).map(LoadKind::toString).iterator();
    }
  }
}
