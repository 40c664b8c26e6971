package hyper.benchmarks.speed.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ServerTest {
  /** With two versions of Netty among this module's libraries, it would wait for ever. */
  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void itAnswersOverBolt(@TempDir Path folder) throws IOException {
    try (Server server = new Server(folder)) {
      assertThat(server.query("RETURN hyper.key('ＡＢ', 'ja') AS key").first().text("key"))
          .isEqualTo("ab");
    }
  }
}
