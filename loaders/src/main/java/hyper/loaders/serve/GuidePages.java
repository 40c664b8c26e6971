package hyper.loaders.serve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import javax.ws.rs.GET;
import javax.ws.rs.Path;
import javax.ws.rs.Produces;

/**
 * Serves the guide, the welcome and the style sheet of {@code cypher/} to Browser. They hold no
 * data.
 */
@Path("/")
public final class GuidePages {
  @GET
  @Path("guide.html")
  @Produces("text/html; charset=UTF-8")
  public InputStream guide() {
    return bundled("guide.html");
  }

  /** The same guide, with calls that name the profile in Browser's parameter $profile. */
  @GET
  @Path("profile-guide.html")
  @Produces("text/html; charset=UTF-8")
  public String profileGuide() {
    return text("guide.html")
        .replace("<!--profile-->", "profile: $profile, ")
        .replace("<!--, profile-->", ", {profile: $profile}")
        .replace("<!--only profile-->", "{profile: $profile}");
  }

  @GET
  @Path("welcome.html")
  @Produces("text/html; charset=UTF-8")
  public InputStream welcome() {
    return bundled("welcome.html");
  }

  @GET
  @Path("style.grass")
  @Produces("text/plain; charset=UTF-8")
  public InputStream style() {
    return bundled("style.grass");
  }

  /** The style sheet in Browser's other syntax, JSON, which has no semicolon to end a command. */
  static String styleAsJson() {
    return ("{" + text("style.grass").replaceAll("\\R", "\n") + "}")
        .replaceAll("(?m)([\\w.]+) \\{$", "\"$1\": {")
        .replaceAll("([\\w-]+): '?(.*?)'?;", "\"$1\": \"$2\",")
        .replaceAll(",\\s*}", "},")
        .replaceAll(",\\s*}$", "}")
        .replaceAll("\\s+", " ");
  }

  private static String text(String name) {
    try (InputStream in = bundled(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static InputStream bundled(String name) {
    return Objects.requireNonNull(GuidePages.class.getResourceAsStream(name), name);
  }
}
