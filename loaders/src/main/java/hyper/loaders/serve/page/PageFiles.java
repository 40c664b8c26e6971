package hyper.loaders.serve.page;

import java.io.InputStream;
import java.util.Map;
import javax.ws.rs.GET;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.core.Response;

/** Serves the page's markup, scripts and styles. They hold no data, and so need no login. */
@Path("/")
public final class PageFiles {
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html",
          "js", "text/javascript",
          "css", "text/css",
          "svg", "image/svg+xml");

  /** The page can reach no other host, sit in no frame, and turn no string into markup. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " object-src 'none'; require-trusted-types-for 'script'";

  @GET
  public Response index() {
    return file("index", "html");
  }

  @GET
  @Path("app/{name: [a-z/-]+}.{ending: js|css|svg}")
  public Response file(@PathParam("name") String name, @PathParam("ending") String ending) {
    InputStream content = PageFiles.class.getResourceAsStream("app/" + name + "." + ending);
    if (content == null) {
      return Response.status(Response.Status.NOT_FOUND).build();
    }
    return Response.ok(content, TYPES.get(ending) + "; charset=UTF-8")
        .header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("Cache-Control", "no-cache")
        .build();
  }
}
