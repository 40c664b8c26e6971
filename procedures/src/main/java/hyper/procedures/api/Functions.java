package hyper.procedures.api;

import hyper.core.languages.Languages;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.UserFunction;

/** The functions that need no graph. */
public final class Functions {
  @UserFunction("hyper.key")
  @Description("The key under which a term's spellings meet.")
  @Usage(example = "RETURN hyper.key('軟件', 'zh')")
  public @Nullable String key(
      @Name("name") @Nullable String name, @Name("lang") @Nullable String lang) {
    return name == null || lang == null
        ? null
        : UserError.reporting(() -> Languages.of(lang).key(name));
  }

  @UserFunction("hyper.version")
  @Description("The version of the plugin.")
  @Usage(example = "RETURN hyper.version()")
  public String version() {
    return ResourceBundle.getBundle("hyper.procedures.build").getString("version");
  }
}
