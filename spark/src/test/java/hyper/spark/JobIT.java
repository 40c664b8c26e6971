package hyper.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.findings.Finding;
import hyper.core.findings.Finding.Kind;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.readers.Input;
import hyper.readers.mined.FindingLines;
import hyper.readers.mined.Manifest.Content;
import hyper.readers.mined.MinedFolder;
import hyper.readers.mined.WordLines;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The job's jar, through SparkSubmit. 犬 is dog, 猫 cat, 馬 horse, 動物 animal and 俳優 actor. */
@Tag("slow")
class JobIT {
  private static final Language JA = Languages.of("ja");
  private static final String QUICK = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
  private static final String DOGS = "犬や猫などの動物。\n";
  private static final int ACTORS = 2_000;

  @TempDir Path folder;
  private Path in;
  private Path out;

  private record Outcome(int status, List<String> summary, String errors) {}

  @BeforeEach
  void makeFolders() throws IOException {
    in = Files.createDirectory(folder.resolve("in"));
    out = folder.resolve("out");
  }

  @Test
  void separateExecutorsCountNothingTwiceWhenTasksAreRetried() throws Exception {
    Files.writeString(in.resolve("a.txt"), DOGS.repeat(5_000));
    Files.writeString(in.resolve("b.txt"), DOGS.repeat(7));
    Files.write(in.resolve("dump.xml.bz2"), dump());
    for (String name : List.of("1.wet", "2.wet")) {
      Files.writeString(in.resolve(name), page("spam.example") + page("spam.example") + page(name));
    }
    Path mishaps = Files.createDirectory(folder.resolve("mishaps"));
    Outcome outcome =
        submit(
            "--master local-cluster[2,1,1024]",
            "--conf spark.default.parallelism=4",
            "--conf spark.hadoop.fs.unreliable.impl=" + Unreliable.class.getName(),
            "--conf spark.hadoop." + Unreliable.MISHAPS + "=" + mishaps,
            "--conf spark.shuffle.io.maxRetries=0",
            "target/hyper-spark.jar --lang ja --skip-damaged --split-bytes 3000",
            "--output unreliable:" + out + " unreliable:" + in);

    assertThat(outcome.status).as(outcome.errors).isZero();
    assertThat(mishaps.toFile().list()).containsExactlyInAnyOrder("a.txt", "b.txt", "death");
    assertThat(outcome.summary)
        .contains("read paragraphs 5007", "read articles " + ACTORS, "read web pages 6")
        .noneMatch(row -> row.contains("damaged"));
    assertThat(evidence("動物")).containsExactly("犬 5007", "猫 5007", "馬 3");
    assertThat(evidence("俳優")).hasSize(ACTORS).allMatch(row -> row.endsWith(" 1"));
    assertThat(paragraphs()).isEqualTo(5_007 + ACTORS + 6);
    assertThat(mined().files(Content.WORDS)).as("the dump is split").hasSizeGreaterThan(5);
    assertThat(out.toFile().list()).hasSize(mined().manifest().files().size() + 1);
    // Nearly all findings are about one hypernym, and still each task had its quarter.
    assertThat(mined().files(Content.FINDINGS))
        .hasSize(4)
        .allSatisfy(
            file -> assertThat(findings(file).size()).isBetween(ACTORS * 2 / 5, ACTORS * 3 / 5));
  }

  @Test
  void aDamagedFileFailsTheJobOrIsLeftOutWhole() throws Exception {
    Files.writeString(
        in.resolve("good.txt"), DOGS.repeat(2) + "馬などの動物。\n柴犬っていう犬。\n" + "秋田犬っていう犬。\n".repeat(2));
    byte[] dump = dump();
    Files.write(in.resolve("cut.xml.bz2"), Arrays.copyOf(dump, dump.length - 300));
    String job =
        "--master local[2] target/hyper-spark.jar --lang ja --split-bytes 3000 --output " + out;

    Outcome failed = submit(job, in.toString());
    assertThat(failed.status).isEqualTo(1);
    assertThat(failed.errors.lines().filter(line -> line.startsWith("hyper: ")))
        .singleElement()
        .asString()
        .contains("cut.xml.bz2", "cut off", "--skip-damaged");
    assertThat(out).isEmptyDirectory();

    // "X called Y" is the user's own pattern.
    Path patterns = Files.writeString(folder.resolve("p.tsv"), "own\tterm っていう class\n");
    Path stopWords = Files.writeString(folder.resolve("s.tsv"), "猫\n");
    Outcome skipped =
        submit(
            job,
            "--skip-damaged --min-count 2 --patterns " + patterns,
            "--stop-words " + stopWords,
            in + "/*");
    assertThat(skipped.status).as(skipped.errors).isZero();
    assertThat(skipped.summary)
        .anyMatch(row -> row.startsWith("skipped damaged files 1 ") && row.contains("cut.xml.bz2"))
        .noneMatch(row -> row.contains("articles"));
    assertThat(evidence("俳優")).isEmpty();
    assertThat(evidence("動物")).containsExactly("犬 2");
    assertThat(evidence("犬")).containsExactly("秋田犬 2");
    assertThat(paragraphs()).isEqualTo(6);
  }

  private Outcome submit(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("home/spark-submit"));
    command.addAll(List.of("--conf", "spark.executor.extraJavaOptions=" + QUICK));
    Stream.of(arguments).forEach(some -> command.addAll(List.of(some.split(" "))));
    Path summary = folder.resolve("summary");
    Path errors = folder.resolve("errors");
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectOutput(summary.toFile()).redirectError(errors.toFile());
    builder.environment().put("JAVA_OPTS", QUICK);
    builder
        .environment()
        .put("SPARK_DIST_CLASSPATH", Path.of("target/test-classes").toAbsolutePath().toString());
    Process process = builder.start();
    try {
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("the job ends").isTrue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return new Outcome(
        process.exitValue(),
        Files.readAllLines(summary).stream().map(row -> row.replace('\t', ' ').strip()).toList(),
        Files.readString(errors));
  }

  private MinedFolder mined() {
    List<Input> files = Input.find(List.of(out.toString()), InputStream.nullInputStream());
    return MinedFolder.of("out", files, JA).orElseThrow();
  }

  private static List<Finding> findings(Input file) {
    List<Finding> findings = new ArrayList<>();
    FindingLines.open(file, JA).forEach(findings::add);
    return findings;
  }

  /** The members of a class, each with its count. */
  private List<String> evidence(String hypernym) {
    return mined().files(Content.FINDINGS).stream()
        .flatMap(file -> findings(file).stream())
        .filter(sum -> sum.key().kind() == Kind.EVIDENCE && sum.second().equals(hypernym))
        .map(sum -> sum.first() + " " + (long) sum.value())
        .sorted()
        .toList();
  }

  private int paragraphs() {
    List<Object> all = new ArrayList<>();
    mined().files(Content.WORDS).forEach(file -> WordLines.open(file).forEach(all::add));
    return all.size();
  }

  private static String page(String site) {
    String text = "馬などの動物がいる。";
    return "WARC/1.0\r\nWARC-Type: conversion\r\nWARC-Target-URI: http://%s/\r\nContent-Type: text/plain\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
        .formatted(site, text.getBytes(UTF_8).length, text);
  }

  /** A multistream dump whose every article is about an actor. */
  private static byte[] dump() throws IOException {
    List<String> streams = new ArrayList<>(List.of("<mediawiki><siteinfo></siteinfo>\n"));
    String page =
        "<page><title>甲%d</title><ns>0</ns><revision><text>甲%<dは、日本の俳優。</text></revision></page>\n";
    for (int first = 0; first < ACTORS; first += 100) {
      streams.add(
          IntStream.range(first, first + 100)
              .mapToObj(page::formatted)
              .collect(Collectors.joining()));
    }
    streams.add("</mediawiki>\n");
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    for (String stream : streams) {
      try (OutputStream compressed = new BZip2CompressorOutputStream(file, 1)) {
        compressed.write(stream.getBytes(UTF_8));
      }
    }
    return file.toByteArray();
  }
}
