package hyper.training;

import hyper.core.HyperException;
import hyper.core.evaluation.GoldPair;
import hyper.core.text.Language;
import hyper.loaders.evaluate.Gold;
import hyper.readers.Input;
import hyper.readers.Tally;
import java.nio.file.Path;
import java.util.List;

/** The real data that the variable HYPER_DATA points to. None of it ships with Hyper. */
public record DataFolder(Path folder) {
  public static DataFolder fromEnvironment() {
    String folder = System.getenv("HYPER_DATA");
    if (folder == null) {
      throw new HyperException("This needs real data: set HYPER_DATA to its folder.");
    }
    return new DataFolder(Path.of(folder));
  }

  public Input file(String name) {
    return Input.of(folder.resolve(name));
  }

  public List<GoldPair> goldPairs(String name) {
    return Gold.read(file(name), new Tally()).pairs();
  }

  /** The running text that a language's standard graph is built from. */
  public List<Input> corpus(Language language) {
    List<String> names =
        switch (language.code()) {
          case "ja" -> List.of("ja/articles.jsonl.gz", "ja/jawiki-sample.xml.bz2");
          case "en" -> List.of("en/simple.jsonl.xz", "en/articles.jsonl.xz");
          default ->
              List.of(
                  "zh/articles.jsonl.gz",
                  "zh/zhwiki-sample.xml.bz2",
                  "zh/paragraphs.txt.gz",
                  "zh/news.txt.xz");
        };
    return names.stream().map(this::file).toList();
  }
}
