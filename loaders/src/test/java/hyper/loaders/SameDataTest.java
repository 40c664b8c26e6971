package hyper.loaders;

import static hyper.loaders.Server.edges;
import static hyper.loaders.Server.hyper;
import static hyper.loaders.Server.piped;
import static hyper.loaders.Server.query;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The same data count once, by whatever way they come, and other data are never lost to that. */
@ExtendWith(Server.class)
@Tag("slow")
class SameDataTest {
  private static final String A = "a1\tx\na2\tx\na3\tx\n";
  private static final String B = "b1\tx\nb2\tx\nb3\tx\n";
  private static final String C = "c1\tx\n";

  @TempDir Path root;

  private Path file(String name, String content) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    try (OutputStream stored = Files.newOutputStream(file);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(stored) : stored) {
      out.write(content.getBytes(StandardCharsets.UTF_8));
    }
    return file;
  }

  private static Outcome load(String kind, Object... more) {
    Stream<Object> start = Stream.of("load", kind, "--lang", "ja", "--format", "tsv");
    return hyper(Stream.concat(start, Stream.of(more)).toArray());
  }

  private static List<String> load(Path... files) {
    return load("link-labels", (Object[]) files).rows();
  }

  private static void assertEachOnce(String rows) {
    assertThat(edges("LINK_LABEL", "count"))
        .containsExactlyElementsOf(rows.lines().map(row -> row.replace('\t', ' ') + " 1").toList());
  }

  @Test
  void aFolderAndThenItsFilesInAnyForm() throws IOException {
    Path a = file("in/a.tsv", A);
    file("in/b.tsv", B);
    file("in/b again.tsv.gz", B);
    file("in/both.tsv", B + A);
    load(a.getParent());
    assertThat(load(a, file("copy.gz", A), file("windows.tsv", "\uFEFF" + B.replace("\n", "\r\n"))))
        .hasSize(3)
        .allMatch(row -> row.endsWith("already loaded with " + a.getParent()));
    piped(A + B, "load", "link-labels", "--lang", "ja", "-").done();
    assertEachOnce(A + B);
  }

  @Test
  void filesAndThenTheirFolderOrTheirConcatenation() throws IOException {
    Path a = file("in/a.tsv", C);
    load(a, file("b.tsv", B));
    file("in/a.tsv", A);
    assertThat(load(a.getParent())).anyMatch(row -> row.contains("replaced " + a));
    assertEachOnce(A + B);
    load(file("all.tsv", A + B + C), a);
    assertEachOnce(A + B + C);
  }

  @Test
  void aChangedFileOfAFolderReplacesItsEarlierVersion() throws IOException {
    Path b = file("in/b.tsv", B);
    load(file("in/a.tsv", A).getParent());
    load(file("in/a.tsv", C));
    assertEachOnce(B + C);

    Files.delete(b);
    assertThat(load("link-labels", file("in/a.tsv", A)).fault(1)).contains("Load that folder");
    assertEachOnce(B + C);
  }

  @Test
  void aFileThatMovesBetweenTwoSourcesStays() throws IOException {
    file("new/a.tsv", A);
    Path recent = file("new/b.tsv", B).getParent();
    load(recent);
    Path archive = file("old/c.tsv", C).getParent();
    Files.move(recent.resolve("a.tsv"), archive.resolve("a.tsv"));
    load(archive, recent);
    assertEachOnce(A + B + C);
  }

  @Test
  void aRowThatTwoFilesShareCountsForEach() throws IOException {
    load(file("1.tsv", C), file("2.tsv", B + C));
    assertThat(edges("LINK_LABEL", "count")).filteredOn("c1 x 1"::equals).hasSize(2);
  }

  @Test
  void otherColumnsOfOneFileAreOtherData() throws IOException {
    Path wide = file("wide.tsv", "one\ttwo\tto\na1\tb1\tx\n");
    load("link-labels", "--source=1", "--columns=one,to", wide).done();
    load("link-labels", "--source=2", "--columns=two,to", wide).done();
    assertEachOnce("a1\tx\nb1\tx\n");
  }

  @Test
  void recognisesLoadsThatRecordedNoContents() throws IOException {
    Path a = file("in/a.tsv", A);
    Path b = file("b.tsv", B);
    load(a.getParent(), b);
    query("MATCH (load:HyperLoad) REMOVE load.contents, load.replaces RETURN 1");
    load(file("a.gz", A), Files.move(b, root.resolve("moved.tsv")));
    assertEachOnce(A + B);
  }

  @Test
  void dropsASourceByTheNameThatWasPrinted() throws IOException {
    load(file("one/a.tsv", A), file("two/a.tsv", B));
    String pipe =
        piped(C, "load", "link-labels", "--lang=ja", "--format=tsv", "-")
            .done()
            .lines()
            .toList()
            .get(1)
            .split("\t")[0];
    assertThat(hyper("query", "CALL hyper.source.drop('a.tsv')").fault(1)).contains("full name");
    query("CALL hyper.source.drop('./one/a.tsv')");
    query("CALL hyper.source.drop('" + pipe + "')");
    assertEachOnce(B);
  }

  /** Each page is in the category of the month. */
  private static String dump(String wiki, String month, String... titles) {
    return Stream.of(titles)
        .map(
            title ->
                "<page><title>%s</title><revision><text>[[Category:%s]]</text></revision></page>\n"
                    .formatted(title, month))
        .collect(
            Collectors.joining(
                "",
                "<mediawiki><siteinfo><dbname>" + wiki + "</dbname></siteinfo>\n",
                "</mediawiki>\n"));
  }

  @Test
  void theNextDumpReplacesTheLastPartByPart() throws IOException {
    Path november = file("jawiki-20261101-pages-articles.xml", dump("jawiki", "nov", "a", "b"));
    load("text", november).done();
    Path first = file("dec/jawiki-2026-12-01-p1p9.xml.gz", dump("jawiki", "dec", "a"));
    assertThat(load("text", first).rows()).anyMatch(row -> row.contains("replaced " + november));
    load("text", file("dec/jawiki-2026-12-01-p10p19.xml", dump("jawiki", "dec", "b"))).done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("a dec", "b dec");

    file("jan/jawiki-2027-01-01-p1p5.xml", dump("jawiki", "jan", "a"));
    Path january = file("jan/jawiki-2027-01-01-p6p20.xml", dump("jawiki", "jan", "c")).getParent();
    load("text", january, november).done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("a jan", "c jan");
  }

  @Test
  void thePartsOfADumpAreOneSourceAlsoWhenTheShellListsThem() throws IOException {
    String moved =
        "<mediawiki><page><title>Category:old</title><revision><text>{{Category redirect|new}}</text></revision></page></mediawiki>";
    load(
            "text",
            file("parts/SHA256SUMS", "0123  jawiki-2026-12-01-p1p9.xml\n"),
            file("parts/jawiki-2026-12-01-p1p9.xml", dump("jawiki", "old", "a")),
            file("parts/jawiki-2026-12-01-p10p19.xml", moved))
        .done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("a new");
  }

  @Test
  void aRenamedSearchDumpReplacesTheLast() throws IOException {
    String page =
        "{\"index\":{}}\n{\"wiki\":\"jawiki\",\"namespace\":0,\"title\":\"a\",\"text\":\"x\",\"category\":[\"%s\"]}\n";
    load("text", file("1.json", page.formatted("nov"))).done();
    load("text", file("2.json", page.formatted("dec"))).done();
    assertThat(edges("IN_CATEGORY", "none")).containsExactly("a dec");
  }

  @Test
  void aRenamedDumpIsKnownByItsPagesAndAnExportAdds() throws IOException {
    load("text", file("1.xml", dump("jawiki", "nov", "a", "b", "c"))).done();
    piped(dump("jawiki", "dec", "a", "b", "d"), "load", "text", "--lang=ja", "-").done();
    load("text", file("2.xml", dump("jawiki", "export", "e"))).done();
    load("text", file("3.xml", dump("jawiktionary", "word", "e"))).done();
    assertThat(edges("IN_CATEGORY", "none"))
        .containsExactly("a dec", "b dec", "d dec", "e export", "e word");
  }
}
