package hyper.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelsTest {
  private static final Language CHINESE = Languages.of("zh");

  @TempDir Path data;

  private List<Label> parse(String... lines) {
    return new LabelFormat(new DataFolder(data), CHINESE).parse(List.of(lines));
  }

  @Test
  void aRowOfADataFileIsWrittenAsItsPlaceAndNoSnippetIsKept() throws IOException {
    Files.createDirectory(data.resolve("zh"));
    Files.write(data.resolve("zh/tags.tsv"), List.of("term\tcategory", "甲\t乙"));
    List<Label> labels = parse("# Judged.", "s\t甲\t乙\ta sentence", "n*\t@丙\t乙");

    List<String> lines = new LabelFormat(new DataFolder(data), CHINESE).format(labels);

    assertThat(lines).containsExactly("s\t@zh/tags.tsv\t2", "n*\t@丙\t乙");
    assertThat(parse(lines.toArray(String[]::new))).isEqualTo(labels);
  }

  @Test
  void aPairThatIsNotJudgedIsRefused() {
    assertThatThrownBy(() -> parse("?\t甲\t乙"))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining("i, s or n");
  }

  @Test
  void labelsFindTheirTermsByTodaysKeys() {
    ArrayGraph.Builder builder = ArrayGraph.builder(CHINESE);
    int tea = builder.add("绿茶", "a key by older rules");
    ArrayGraph graph = builder.link(Relation.CATEGORY, tea, builder.term("茶"), 1).build();
    // Green tea in traditional script; the same term twice; a term that the graph lacks.
    List<Label> labels = parse("s\t綠茶\t茶", "s\t綠茶\t绿茶", "s\t红茶\t茶");

    TrainingSet set = new TrainingSet(List.of(graph), List.of(), labels);

    assertThat(set.pairsIn(graph))
        .map(pair -> graph.name(pair.hyponym()) + " " + graph.name(pair.hypernym()))
        .containsExactly("绿茶 茶");
    assertThat(set.unusedLabels(labels)).isEqualTo(2);
  }
}
