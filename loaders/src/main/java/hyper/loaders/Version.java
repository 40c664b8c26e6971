package hyper.loaders;

import java.util.ResourceBundle;
import picocli.CommandLine.IVersionProvider;

/** The version that Maven wrote into the build. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    return new String[] {
      "hyper " + ResourceBundle.getBundle("hyper.loaders.build").getString("version")
    };
  }
}
