package hyper.loaders;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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
}
