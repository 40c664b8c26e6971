package hyper.benchmarks.speed.graph;

import com.fasterxml.jackson.databind.ObjectMapper;
import hyper.benchmarks.speed.Child;
import hyper.core.HyperException;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;

/** Starts {@code hyper serve}, and times the requests that the curation page makes. */
final class PageActions {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, String> JA = Map.of("lang", "ja");

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final int port;
  private final ObjDoubleConsumer<String> seconds;
  private String token = "";

  PageActions(ObjDoubleConsumer<String> seconds) throws IOException {
    this.port = Server.freePort();
    this.seconds = seconds;
  }

  /** Works on a graph that has an extraction, and in it a term and its class. */
  void time(Path graph, String term, String itsClass) throws IOException {
    long start = System.nanoTime();
    Process server =
        new ProcessBuilder(
                Child.ROOT.resolve("hyper").toString(),
                "serve",
                "--db=" + graph,
                "--http-port=" + port,
                "--bolt-port=" + Server.freePort())
            .start();
    try {
      if (server.inputReader(StandardCharsets.UTF_8).readLine() == null) {
        throw new HyperException("hyper serve did not start.");
      }
      seconds.accept("hyper serve", (System.nanoTime() - start) / 1e9);
      String password = Files.readString(graph.resolve("password")).strip();
      String login = post("login", Map.of("user", "neo4j", "password", password));
      token = JSON.readTree(login).path("token").asText();
      browse(term, itsClass);
      change(term, itsClass);
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  private void browse(String term, String itsClass) throws IOException {
    post("rows/languages", Map.of());
    post("rows/children", Map.of("term", itsClass, "config", JA));
    post("rows/search", Map.of("text", itsClass, "config", JA));
    post("rows/term", Map.of("term", itsClass, "config", JA));
    post("rows/history", Map.of("term", term, "config", JA));
    post("rows/explain", Map.of("hyponym", term, "hypernym", itsClass, "config", JA));
    post("rows/review", Map.of("config", Map.of("mode", "all", "context", true, "limit", 1)));
    post("rows/status", Map.of());
    post("table/decisions.xlsx", Map.of());
    post("table/products.csv", Map.of());
    post("taxonomy.ttl", Map.of());
  }

  private void change(String term, String itsClass) throws IOException {
    post("rows/decide", Map.of("rows", List.of(List.of(term, itsClass, "reject")), "config", JA));
    post("rows/preview", Map.of());
    long run = JSON.readTree(post("rows/extract", Map.of())).findPath("run").asLong();
    post("rows/changesByClass", Map.of("run", run));
    post("rows/rollback", Map.of("run", run));
  }

  private String post(String action, Map<String, ?> body) throws IOException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/hyper/api/" + action))
            .header("Hyper-Token", token)
            .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
            .build();
    long start = System.nanoTime();
    HttpResponse<String> response =
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    if (response.statusCode() != HttpURLConnection.HTTP_OK) {
      throw new HyperException("The page's " + action + " failed: " + response.body());
    }
    seconds.accept("page " + action, (System.nanoTime() - start) / 1e9);
    return response.body();
  }
}
