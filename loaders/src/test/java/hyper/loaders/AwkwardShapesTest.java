package hyper.loaders;

import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Shapes of category graphs that make tools loop or crawl. */
@Tag("slow")
@ExtendWith(Server.class)
class AwkwardShapesTest {
  private static String rows(int count, IntFunction<String> row) {
    return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining());
  }

  private static void load(String rows) {
    Server.piped(rows, "load", "categories", "--lang=zh", "--source=tags", "-").done();
  }

  @AfterEach
  void emptyInBatches() {
    query("MATCH ()-[r]->() CALL (r) { DELETE r } IN TRANSACTIONS OF 20000 ROWS");
    query("MATCH (n) CALL (n) { DELETE n } IN TRANSACTIONS OF 20000 ROWS");
  }

  /** All are companies (公司) by name, so that the tags are believed. */
  @Test
  void aRingALoopADiamondAndADeepChainGiveTheSameAcyclicEdgesEachTime() {
    String shapes = "甲#乙;乙#丙;丙#甲;丁#丁;东#南;东#西;南#北;西#北;";
    load(
        shapes.replace("#", "公司\t").replace(";", "公司\n")
            + rows(20_000, i -> "第" + i + "公司\t第" + (i + 1) + "公司\n"));
    String edges = "MATCH (a)-[:ISA]->(b) RETURN a.name + '>' + b.name AS edge ORDER BY edge";

    hyper("extract", "--set=minScore=0.05", "--set=maxDepth=3").done();
    List<String> first = query(edges);
    hyper("extract", "--set=minScore=0.05", "--set=maxDepth=3", "--set=concurrency=1").done();

    assertThat(query(edges)).isEqualTo(first).doesNotHaveDuplicates();
    assertThat(first).contains("第7公司>第8公司", "东公司>南公司", "东公司>西公司").doesNotContain("丁公司>丁公司");
    assertThat(first).filteredOn(List.of("甲公司>乙公司", "乙公司>丙公司", "丙公司>甲公司")::contains).hasSize(2);
    assertThat(query("MATCH (a)-[:ISA*..3]->(a) RETURN a.name")).isEmpty();
  }

  /** People (人物). One row differs, or else the second load would be skipped. */
  @Test
  void twoHundredThousandTermsInOneCategoryLoadedTwiceHaveAnEdgeEach() {
    load(rows(200_000, i -> "甲" + i + "\t人物\n"));
    load(rows(200_000, i -> "甲" + (i + 1) + "\t人物\n"));
    assertThat(query("MATCH (t)-[r:IN_CATEGORY]->() RETURN count(r), count(DISTINCT t)"))
        .containsExactly("200000 200000");
  }
}
