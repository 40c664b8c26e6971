package hyper.loaders.serve;

import java.io.InputStream;
import java.util.Objects;
import javax.ws.rs.GET;
import javax.ws.rs.Path;
import javax.ws.rs.Produces;

/** Serves the guide and the style sheet of {@code cypher/} to Browser. They hold no data. */
@Path("/")
public final class GuidePages {
  @GET
  @Path("guide.html")
  @Produces("text/html; charset=UTF-8")
  public InputStream guide() {
    return bundled("guide.html");
  }

  @GET
  @Path("style.grass")
  @Produces("text/plain; charset=UTF-8")
  public InputStream style() {
    return bundled("style.grass");
  }

  private static InputStream bundled(String name) {
    return Objects.requireNonNull(GuidePages.class.getResourceAsStream(name), name);
  }
}
