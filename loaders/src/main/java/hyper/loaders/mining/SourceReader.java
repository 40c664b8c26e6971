package hyper.loaders.mining;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.findings.MinimumCounts;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.text.LanguageFilter;
import hyper.core.vectors.skipgram.Corpus;
import hyper.loaders.console.Console;
import hyper.loaders.input.Reading;
import hyper.loaders.input.Source;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Page;
import hyper.readers.Tally;
import hyper.readers.catalogue.CatalogueRow;
import hyper.readers.catalogue.ProductFile;
import hyper.readers.catalogue.TreeFile;
import hyper.readers.catalogue.UniqueIds;
import hyper.readers.document.Documents;
import hyper.readers.table.Row;
import hyper.readers.table.TableKind;
import hyper.readers.table.Tables;
import hyper.readers.vectors.VectorFiles;
import hyper.readers.vectors.WordVector;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** One pass over a source, on all threads. It counts what it reads and skips in the tally. */
public record SourceReader(
    Source source, Language language, Reading reading, Console console, Path scratch, Tally tally) {
  /** The share of the heap that findings may take; the database and the dictionaries need more. */
  private static final int HEAP_SHARES = 5;

  private static final int ROW_WEIGHT = 32;

  private static final String LANG_OPTION = "--lang %s";

  /** What a source says, and how much of that is worth storing. */
  public static final class Findings {
    private final FindingSorter sorter;
    private final MinimumCounts minimums;

    private Findings(FindingSorter sorter, MinimumCounts minimums) {
      this.sorter = sorter;
      this.minimums = minimums;
    }

    /** How many steps {@link #drain} will take. */
    public long steps() {
      return sorter.size();
    }

    /** Hands each total to one receiver or the other, in the order of the keys. */
    public void drain(Runnable step, Consumer<Finding> kept, Consumer<Finding> tooRare) {
      sorter.drain(step, total -> (minimums.keeps(total) ? kept : tooRare).accept(total));
    }
  }

  private interface ItemMiner<T> {
    void mine(T item, long number, FindingCollector collector);
  }

  /** Mines text, and shows each document to a listener too, on any thread. */
  public Findings mine(UserLexicon lexicon, Consumer<Document> listener) {
    Optional<SparkOutput> mined = SparkOutput.of(this);
    if (mined.isPresent()) {
      FindingSorter sorter = newSorter();
      mined.get().findings(lexicon, sorter::add);
      return new Findings(sorter, MinimumCounts.NONE);
    }
    AtomicLong characters = new AtomicLong();
    LanguageFilter filter = new LanguageFilter(language);
    FindingSorter sorter =
        collect(
            lexicon.extend(language),
            pages(),
            Page::size,
            (page, number, collector) ->
                page.parse(filter, tally)
                    .ifPresent(
                        document -> {
                          collector.mine(document, number);
                          characters.addAndGet(document.text().length());
                          listener.accept(document);
                        }));
    filter.requireTextInLanguage(source.label(), LANG_OPTION);
    return new Findings(sorter, MinimumCounts.forText(characters.get()));
  }

  /** Adds up a table whose rows are findings of this kind. */
  public Findings table(Finding.Kind kind) {
    PairTable table = PairTable.of(kind);
    LanguageFilter filter = new LanguageFilter(language);
    FindingSorter sorter =
        collect(
            language,
            rows(table.columns()),
            row -> ROW_WEIGHT,
            (row, number, collector) -> {
              filter.countTerms(table.terms(row));
              table.add(row, number, collector, tally);
            });
    filter.requireTermsInLanguage(source.label(), LANG_OPTION);
    return new Findings(sorter, MinimumCounts.NONE);
  }

  /** Shows each document to a listener, on any thread, and mines nothing. */
  public void scan(Consumer<Document> listener) {
    LanguageFilter filter = new LanguageFilter(language);
    reading.inBatches(
        pages(),
        Page::size,
        (pages, first) -> pages.forEach(page -> page.parse(filter, tally).ifPresent(listener)));
    filter.requireTextInLanguage(source.label(), LANG_OPTION);
  }

  /** Adds the text to a corpus for training vectors. */
  public void segment(Corpus corpus) {
    SparkOutput.of(this)
        .ifPresentOrElse(
            mined -> mined.paragraphs(corpus::add),
            () -> scan(document -> corpus.add(document.text())));
  }

  public Cursor<Row> rows(TableKind columns) {
    return reading.open(
        source, console, input -> Tables.open(input, List.of(columns), reading.table(), tally));
  }

  /** Hands over each product once. */
  public void products(Consumer<CatalogueRow> receiver) {
    catalogue(input -> new ProductFile(input, reading.table(), tally), receiver);
  }

  /** Hands over each category of a tree once. */
  public void tree(Consumer<CatalogueRow> receiver) {
    catalogue(input -> TreeFile.open(input, language.code(), reading.table(), tally), receiver);
  }

  private void catalogue(
      Function<Input, Cursor<CatalogueRow>> format, Consumer<CatalogueRow> receiver) {
    LanguageFilter filter = new LanguageFilter(language);
    UniqueIds ids = new UniqueIds(tally);
    reading
        .open(source, console, format)
        .forEach(
            row -> {
              if (ids.add(row)) {
                filter.countTerms(row.name());
                receiver.accept(row);
              }
            });
    filter.requireTermsInLanguage(source.label(), LANG_OPTION);
  }

  /** Hands over each vector of a vector file. */
  public void vectors(Consumer<WordVector> receiver) {
    LanguageFilter filter = new LanguageFilter(language);
    reading
        .open(source, console, input -> VectorFiles.open(input, tally))
        .forEach(receiver.andThen(vector -> filter.countTerms(vector.word())));
    filter.requireTermsInLanguage(source.label(), LANG_OPTION);
  }

  /** Whether all that it had were files that cannot be read, such as scans. */
  public boolean skippedAll() {
    return tally.counts().isEmpty() && tally.hasSkippedFile();
  }

  /** An empty file is most often a failed export, which must not wipe out the good one before. */
  public void requireContent() {
    if (tally.counts().isEmpty() && !skippedAll()) {
      String but = tally.skipped().isEmpty() ? "" : " but " + tally.skipped().get(0).reason();
      throw new HyperException(
          source.label()
              + ": it holds nothing"
              + but
              + ", so the graph is as before. Check the file.");
    }
  }

  private Cursor<Page> pages() {
    return reading.open(source, console, input -> Documents.open(input, language, tally));
  }

  private FindingSorter newSorter() {
    return new FindingSorter(scratch, Runtime.getRuntime().maxMemory() / HEAP_SHARES);
  }

  private <T> FindingSorter collect(
      Language withLexicon, Cursor<T> items, ToIntFunction<T> weight, ItemMiner<T> miner) {
    FindingSorter sorter = newSorter();
    reading.inBatches(
        items,
        weight,
        (batch, first) -> {
          FindingCollector collector = new FindingCollector(withLexicon);
          for (int i = 0; i < batch.size(); i++) {
            miner.mine(batch.get(i), first + i, collector);
          }
          sorter.add(collector.findings());
        });
    return sorter;
  }
}
