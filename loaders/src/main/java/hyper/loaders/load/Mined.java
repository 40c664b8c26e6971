package hyper.loaders.load;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.text.Language;
import hyper.core.text.Word;
import hyper.readers.Cursor;
import hyper.readers.Input;
import hyper.readers.Tally;
import hyper.readers.mined.FindingLines;
import hyper.readers.mined.Manifest;
import hyper.readers.mined.Manifest.Content;
import hyper.readers.mined.MinedFolder;
import hyper.readers.mined.WordLines;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A source that the Spark job has mined and segmented already. It stands in for its text. */
record Mined(Job job, Source source, MinedFolder folder) {
  private static final int FINDING_WEIGHT = 32;

  static Optional<Mined> of(Job job, Source source) {
    return MinedFolder.of(source.label(), source.inputs(), job.language())
        .map(folder -> new Mined(job, source, folder));
  }

  /** Hands over the findings on any thread, and counts what the job read and skipped. */
  void findings(Tally tally, Consumer<List<Finding>> receiver) {
    Manifest manifest = folder.manifest();
    if (!knewLexicon()) {
      job.console()
          .say(
              source.label()
                  + " was mined without some of the graph's patterns or stop words. To use them,"
                  + " run the job with --patterns and --stop-words.");
    }
    tally.add(manifest.tally().counts(), manifest.tally().skipped());
    job.reading()
        .inBatches(
            open(Content.FINDINGS, input -> FindingLines.open(input, job.language())),
            finding -> FINDING_WEIGHT,
            (batch, first) -> receiver.accept(batch));
  }

  /** Hands over the segmented paragraphs, in the order of the text. */
  void paragraphs(Tally tally, Consumer<List<Word>> receiver) {
    if (folder.files(Content.WORDS).isEmpty()) {
      throw new HyperException(
          source.label()
              + ": the job ran with --no-words, so there is nothing to train vectors on. Use"
              + " 'hyper load text' for this folder, and 'hyper embed' on text.");
    }
    open(Content.WORDS, WordLines::open)
        .forEach(
            words -> {
              tally.read("segmented paragraphs");
              receiver.accept(words);
            });
  }

  private <T> Cursor<T> open(Content content, Function<Input, Cursor<T>> format) {
    Source files = Source.named(source.label(), folder.files(content));
    return job.reading().open(files, job.console(), format);
  }

  private boolean knewLexicon() {
    UserLexicon graph = UserLexicon.of(job);
    Manifest manifest = folder.manifest();
    Language theirs = job.language().with(List.of(), manifest.stopWords());
    return graph.patterns().stream()
            .allMatch(row -> manifest.templates().contains(String.valueOf(row.get(1))))
        && graph.stopWords().stream().map(theirs::key).allMatch(theirs::isStopWord);
  }
}
