package hyper.loaders.mining;

import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.text.Language;
import hyper.core.text.Word;
import hyper.loaders.input.Source;
import hyper.readers.Cursor;
import hyper.readers.Input;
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
record SparkOutput(SourceReader reader, MinedFolder folder) {
  private static final int FINDING_WEIGHT = 32;

  static Optional<SparkOutput> of(SourceReader reader) {
    return MinedFolder.of(reader.source().label(), reader.source().inputs(1), reader.language())
        .map(folder -> new SparkOutput(reader, folder));
  }

  /** Hands over the findings on any thread, and counts what the job read and skipped. */
  void findings(UserLexicon lexicon, Consumer<List<Finding>> receiver) {
    Manifest manifest = folder.manifest();
    if (!knew(lexicon)) {
      reader
          .console()
          .say(
              reader.source().label()
                  + " was mined without some of the graph's patterns or stop words. To use them,"
                  + " run the job with --patterns and --stop-words.");
    }
    reader.tally().add(manifest.tally().counts(), manifest.tally().skipped());
    reader
        .reading()
        .inBatches(
            open(Content.FINDINGS, input -> FindingLines.open(input, reader.language())),
            finding -> FINDING_WEIGHT,
            (batch, first) -> receiver.accept(batch));
  }

  /** Hands over the segmented paragraphs, in the order of the text. */
  void paragraphs(Consumer<List<Word>> receiver) {
    if (folder.files(Content.WORDS).isEmpty()) {
      throw new HyperException(
          reader.source().label()
              + ": the job ran with --no-words, so there is nothing to train vectors on. Use"
              + " 'hyper load text' for this folder, and 'hyper embed' on text.");
    }
    open(Content.WORDS, WordLines::open)
        .forEach(
            words -> {
              reader.tally().read("segmented paragraphs");
              receiver.accept(words);
            });
  }

  private <T> Cursor<T> open(Content content, Function<Input, Cursor<T>> format) {
    Source files = Source.named(reader.source().label(), folder.files(content));
    return reader.reading().open(files, reader.console(), format);
  }

  private boolean knew(UserLexicon graph) {
    Manifest manifest = folder.manifest();
    Language theirs = reader.language().with(List.of(), manifest.stopWords());
    return graph.patterns().stream()
            .allMatch(row -> manifest.templates().contains(String.valueOf(row.get(1))))
        && graph.stopWords().stream().map(theirs::key).allMatch(theirs::isStopWord);
  }
}
