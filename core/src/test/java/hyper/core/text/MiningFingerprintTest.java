package hyper.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MiningFingerprintTest {
  @Test
  void changesWithAPatternAndWithNothingOutsideMining(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("hyper/core/findings"));
    Files.createDirectories(root.resolve("hyper/core/backbone"));
    Path patterns =
        Files.createDirectories(root.resolve("hyper/core/text/ja")).resolve("patterns.txt");
    Files.writeString(patterns, "など list など class");
    String before = MiningFingerprint.of(root);

    Files.writeString(root.resolve("hyper/core/weights.tsv"), "1");
    assertThat(MiningFingerprint.of(root)).isEqualTo(before);
    Files.writeString(patterns, "など list などの class");
    assertThat(MiningFingerprint.of(root))
        .isNotEqualTo(before)
        .hasSameSizeAs(MiningFingerprint.get());
  }
}
