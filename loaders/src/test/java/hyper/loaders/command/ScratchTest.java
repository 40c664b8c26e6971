package hyper.loaders.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
  @Test
  void deletesWhatAKilledCommandLeftAndNothingElse(@TempDir Path temporary) throws IOException {
    Path killed = Files.createDirectory(temporary.resolve("hyper-1"));
    Files.createFile(killed.resolve("hyper-scratch.lock"));
    Path users = Files.createDirectory(temporary.resolve("hyper-db"));

    try (Scratch running = new Scratch(temporary);
        Scratch next = new Scratch(temporary)) {
      assertThat(killed).doesNotExist();
      assertThat(running.folder()).exists().isNotEqualTo(next.folder());
    }
    assertThat(temporary.toFile().listFiles()).containsExactly(users.toFile());
  }
}
