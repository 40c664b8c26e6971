package hyper.loaders;

import hyper.loaders.console.Console;
import hyper.loaders.database.ClassArchive;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Map;

/** The background process that runs the demo unseen, and then writes the {@link ClassArchive}. */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    PrintWriter unseen = new PrintWriter(Writer.nullWriter());
    int status =
        Hyper.run(new Console(InputStream.nullInputStream(), unseen, unseen, Map.of(), 0), "demo");
    if (status == 0) {
      new ClassArchive(Path.of(arguments[0])).write();
    }
    System.exit(status);
  }
}
