package hyper.spark;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.text.LanguageFilter;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Page;
import hyper.readers.Tally;
import hyper.readers.document.Documents;
import hyper.readers.mined.LineWriter;
import hyper.readers.mined.Manifest.Content;
import hyper.readers.mined.WordLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The first stage's task: the findings of one part, each with the number of its file. */
final class Mining implements Iterator<Tuple2<Finding, Integer>> {
  /** Repeats among this many findings are merged before the shuffle. They take about 30 MB. */
  private static final int HELD = 1 << 16;

  private final Part part;
  private final Recipe recipe;
  private final Language language;
  private final LanguageFilter filter;
  private final Input input;
  private final Consumer<Receipt> driver;
  private final Tally tally = new Tally();
  private final long lastNumber;
  private final @Nullable String wordsFile;
  private final @Nullable LineWriter words;
  private @Nullable Cursor<Page> pages;
  private Iterator<Finding> ready = Collections.emptyIterator();
  private long number;
  private long characters;
  private boolean ended;

  /** Each of the parts has a range of numbers, so documents compare as they do in the command. */
  Mining(
      Part part,
      int parts,
      Recipe recipe,
      Storage storage,
      Output output,
      Consumer<Receipt> driver) {
    this.part = part;
    this.recipe = recipe;
    this.language = recipe.lexicon().extend(Languages.of(recipe.lang()));
    this.filter = new LanguageFilter(language);
    this.input = part.input(storage).withEncoding(recipe.encoding());
    this.driver = driver;
    long range = FindingCollector.NUMBERS / parts;
    number = part.number() * range;
    lastNumber = number + range - 1;
    TaskContext task = TaskContext.get();
    wordsFile = recipe.words() ? Content.WORDS.fileName(part.number(), task.taskAttemptId()) : null;
    try {
      words = wordsFile == null ? null : output.create(wordsFile, storage);
    } catch (IOException e) {
      throw new StorageFault(output.folder(), e);
    }
    task.addTaskCompletionListener((TaskCompletionListener) done -> release());
  }

  @Override
  public boolean hasNext() {
    while (!ready.hasNext() && !ended) {
      try {
        ready = mineBatch();
      } catch (StorageFault e) {
        throw e;
      } catch (HyperException damage) {
        if (!recipe.skipDamaged()) {
          throw new HyperException(
              damage.getMessage() + " To leave such files out, add --skip-damaged.", damage);
        }
        end(damage.getMessage());
      }
    }
    return ready.hasNext();
  }

  @Override
  public Tuple2<Finding, Integer> next() {
    return new Tuple2<>(ready.next(), part.fileNumber());
  }

  private Iterator<Finding> mineBatch() {
    if (pages == null) {
      pages = Documents.open(input, language, tally);
    }
    FindingCollector collector = new FindingCollector(language);
    while (!ended && collector.findings().size() < HELD) {
      TaskContext.get().killTaskIfInterrupted();
      Page page = pages.next();
      if (page == null) {
        end(null);
      } else {
        page.parse(filter, tally).ifPresent(document -> mine(document, collector));
        number = Math.min(number + 1, lastNumber);
      }
    }
    return collector.findings().iterator();
  }

  private void mine(Document document, FindingCollector collector) {
    collector.mine(document, number);
    characters += document.text().length();
    LineWriter out = words;
    if (out != null) {
      try {
        language.wordsByParagraph(document.text()).forEach(line -> WordLines.write(line, out));
      } catch (UncheckedIOException e) {
        throw new StorageFault(String.valueOf(wordsFile), e);
      }
    }
  }

  private void end(@Nullable String damage) {
    ended = true;
    try {
      if (words != null) {
        words.close();
      }
    } catch (IOException e) {
      throw new StorageFault(String.valueOf(wordsFile), e);
    }
    driver.accept(
        new Receipt(
            part.number(),
            wordsFile,
            tally.counts(),
            tally.skipped(),
            characters,
            filter.counts(),
            damage));
  }

  private void release() {
    IOUtils.closeQuietly(words);
    if (pages != null) {
      pages.close();
    }
  }
}
