package hyper.loaders.serve.page;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hyper.core.HyperException;
import hyper.loaders.command.Scratch;
import hyper.loaders.console.Format;
import hyper.loaders.console.Rows;
import hyper.loaders.database.Database;
import hyper.loaders.export.TaxonomyFile;
import hyper.loaders.serve.page.PageRequest.Refused;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.function.Consumer;
import javax.ws.rs.POST;
import javax.ws.rs.Path;
import javax.ws.rs.PathParam;
import javax.ws.rs.core.Context;
import javax.ws.rs.core.HttpHeaders;
import javax.ws.rs.core.MediaType;
import javax.ws.rs.core.Response;
import javax.ws.rs.core.Response.Status;
import javax.ws.rs.core.StreamingOutput;

/** What the page can ask of the server. A failure is a JSON object with a {@code message}. */
@Path("/api")
public final class PageApi {
  private static final String ENDING = "{ending: [a-z]+}";

  private final HttpHeaders headers;

  public PageApi(@Context HttpHeaders headers) {
    this.headers = headers;
  }

  @POST
  @Path("login")
  public Response logIn(InputStream body) throws IOException {
    return answer(
        body,
        request -> {
          CurationPage page = request.page();
          String token =
              page.logins()
                  .logIn(request.text("user"), request.text("password"))
                  .orElseThrow(() -> new Refused(Status.UNAUTHORIZED, "Wrong user or password."));
          return json(object().put("token", token).put("profile", page.profile().orElse(null)));
        });
  }

  @POST
  @Path("logout")
  public Response logOut(InputStream body) throws IOException {
    return answer(
        body,
        request -> {
          request.page().logins().logOut(request.token());
          return json(object());
        });
  }

  /** The rows of a named statement. */
  @POST
  @Path("rows/{name}")
  public Response rows(@PathParam("name") String name, InputStream body) throws IOException {
    return answer(
        body,
        request -> {
          StringWriter rows = new StringWriter();
          run(name, request, Format.JSON.printer(new PrintWriter(rows)));
          return json(rows);
        });
  }

  /** The same rows as a file, such as {@code decisions.xlsx}. */
  @POST
  @Path("table/{name: [a-zA-Z]+}." + ENDING)
  public Response table(
      @PathParam("name") String name, @PathParam("ending") String ending, InputStream body)
      throws IOException {
    return answer(
        body,
        request ->
            download(ending, file -> Format.writeAsNamed(file, rows -> run(name, request, rows))));
  }

  /** The taxonomy, or the part that the configuration selects, as a file. */
  @POST
  @Path("taxonomy." + ENDING)
  public Response taxonomy(@PathParam("ending") String ending, InputStream body)
      throws IOException {
    return answer(
        body,
        request ->
            download(
                ending, file -> TaxonomyFile.write(request.database(), request.config(), file)));
  }

  private static void run(String name, PageRequest request, Rows rows) {
    Database database = request.database();
    String statement =
        Statements.named(name)
            .orElseThrow(() -> new Refused(Status.NOT_FOUND, "The page has no such statement."));
    database.stream(statement, request.parameters(), rows);
  }

  /** The file is whole before it is sent, so that a failure never looks like a short download. */
  private static Response.ResponseBuilder download(
      String ending, Consumer<java.nio.file.Path> writer) throws IOException {
    Scratch scratch = new Scratch();
    java.nio.file.Path file = scratch.folder().resolve("download." + ending);
    try {
      writer.accept(file);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
    StreamingOutput content =
        out -> {
          try (scratch) {
            Files.copy(file, out);
          }
        };
    return Response.ok(content)
        .type(MediaType.APPLICATION_OCTET_STREAM)
        .header(HttpHeaders.CONTENT_LENGTH, Files.size(file));
  }

  private interface Work {
    Response.ResponseBuilder on(PageRequest request) throws IOException;
  }

  private Response answer(InputStream body, Work work) throws IOException {
    Response.ResponseBuilder response;
    try {
      response = work.on(PageRequest.read(headers, body));
    } catch (Refused e) {
      response = json(object().put("message", e.getMessage())).status(e.status);
    } catch (HyperException e) {
      response = json(object().put("message", e.getMessage())).status(Status.BAD_REQUEST);
    }
    return response
        .header("Cache-Control", "no-store")
        .header("X-Content-Type-Options", "nosniff")
        .build();
  }

  private static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  private static Response.ResponseBuilder json(Object text) {
    return Response.ok(text.toString(), "application/json; charset=UTF-8");
  }
}
