package hyper.loaders;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @Test
  void worksThroughALinkFromAnyFolderInTheCLocale(@TempDir Path folder) throws Exception {
    Files.createSymbolicLink(folder.resolve("link"), Path.of("../hyper").toRealPath());
    // A script carries the file name (dog) past this JVM's own locale.
    Files.writeString(
        folder.resolve("run.sh"),
        "printf '犬\\t動物\\n' > 犬.tsv && ./link load taxonomy --lang ja --format tsv 犬.tsv");
    ProcessBuilder builder = new ProcessBuilder("sh", "run.sh").directory(folder.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("NEO4J_"));
    builder.environment().put("LC_ALL", "C");
    builder.environment().put("HYPER_HEAP", "1g");
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    new ProcessBuilder("sh", "-c", "rm *.tsv").directory(folder.toFile()).start().waitFor();

    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output).contains("犬.tsv\twrote\ttaxonomy\t1").doesNotContain("WARNING");
    assertThat(folder.resolve("hyper-db/data/databases/neo4j")).isDirectory();
  }

  /** A limit on the size of files stands in for a full disk, which only root could make. */
  @Test
  void endsInOneLineWhenTheDatabaseCannotBeWritten(@TempDir Path folder) throws Exception {
    String hyper = Path.of("../hyper").toRealPath().toString();
    String script =
        """
        "$0" --version >/dev/null 2>&1
        ulimit -f 4000
        exec "$0" query --create --db db 'UNWIND range(1, 200000) AS i CREATE ({number: i})'""";
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", script, hyper);
    builder.environment().put("HYPER_HEAP", "1g");
    Path output = folder.resolve("output");
    Process process =
        builder
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
    } finally {
      process.destroyForcibly();
    }
    assertThat(process.exitValue()).isOne();
    assertThat(Files.readString(output)).hasLineCount(1).contains("is full");
  }
}
