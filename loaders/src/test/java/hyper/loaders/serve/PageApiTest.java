package hyper.loaders.serve;

import static hyper.loaders.Outcome.local;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import hyper.loaders.Server;
import hyper.loaders.serve.page.CurationPage;
import hyper.loaders.serve.page.PageServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Who may ask the page's server, and for what. */
@ExtendWith(Server.class)
class PageApiTest {
  // Dog is an animal.
  private static final String ACCEPT =
      """
      {"rows": [{"hyponym": "犬", "hypernym": "動物", "label": "accept"}],
       "config": {"lang": "ja"}}""";

  private static CurationPage page;
  private static PageServer web;
  private static int port;

  private record Reply(int status, String headers, String body) {}

  @BeforeAll
  static void start() throws IOException {
    port = Served.freePorts()[0];
    page = CurationPage.open(Server.uri(), "", Optional.empty());
    web = new PageServer(new InetSocketAddress("127.0.0.1", port));
  }

  @AfterAll
  static void stop() {
    web.close();
    page.close();
  }

  @Test
  void withoutTheLoginOrFromAnotherSiteNothingIsReadOrChanged() throws IOException {
    Server.piped("犬\t動物\n", "load", "taxonomy", "--lang=ja", "-").done();
    for (String password : List.of("", "wrong")) {
      assertThat(logIn(password).status()).isEqualTo(401);
    }
    String token = token();
    String ended = token();
    assertThat(post("logout", "{}", ended).status()).isEqualTo(200);

    for (String path : List.of("rows/decide", "rows/status", "table/status.csv", "taxonomy.ttl")) {
      for (String stranger : List.of("Hyper-Token: ", "Hyper-Token: guessed", ended)) {
        assertThat(post(path, ACCEPT, stranger).status()).as(path).isEqualTo(401);
      }
      for (String origin : List.of("http://site.test", "http://127.0.0.1:1", "null")) {
        assertThat(post(path, ACCEPT, token, "Origin: " + origin).status()).isEqualTo(403);
      }
      // A site whose name has been turned to this machine is of one origin with itself.
      assertThat(send("POST /hyper/api/" + path, "site.test", ACCEPT, token).status())
          .isEqualTo(403);
    }
    assertThat(Server.edges("ISA", "origin")).containsExactly("犬 動物 seed");

    Reply own = post("rows/decide", ACCEPT, token, "Origin: http://127.0.0.1:" + port);
    assertThat(own.status()).as(own.body()).isEqualTo(200);
    assertThat(Server.edges("ISA", "origin")).contains("犬 動物 curator");
  }

  @Test
  void itRunsOnlyItsOwnStatementsAndServesOnlyItsOwnFiles() throws IOException {
    String token = token();
    assertThat(post("rows/RETURN%201", "{}", token).status()).isEqualTo(404);
    assertThat(post("rows/status", "[", token).body()).contains("JSON object");
    assertThat(get("").headers()).contains("default-src 'self'", "frame-ancestors 'none'");
    assertThat(get("app/main.js").headers()).contains("text/javascript");
    for (String path : List.of("app/none.js", "statements.cypher", "api/rows/status")) {
      assertThat(get(path).status()).as(path).isIn(404, 405);
    }
  }

  @Test
  void aDownloadIsWhatTheExportCommandWrites(@TempDir Path folder) throws IOException {
    // Shiba, dog, animal; pine, tree.
    Server.piped("柴犬\t犬\n犬\t動物\n松\t木\n", "load", "taxonomy", "--lang=ja", "-").done();
    String token = token();
    for (String ending : List.of("tsv", "csv", "ttl", "graphml")) {
      Path file = folder.resolve("export." + ending);
      Server.hyper("export", "--under=動物", "--output", file).done();
      assertThat(post("taxonomy." + ending, "{\"config\": {\"under\": \"動物\"}}", token).body())
          .isEqualTo(Files.readString(file))
          .contains("柴犬")
          .doesNotContain("松");
    }
    Reply unknown = post("taxonomy.csv", "{\"config\": {\"under\": \"猫\"}}", token);
    assertThat(unknown.status()).isEqualTo(400);
    assertThat(unknown.body()).contains("猫");
  }

  @Test
  void servingOnlyThePageChecksTheServerFirst() throws IOException {
    int free = Served.freePorts()[0];
    String uri = "--uri=" + Server.uri();
    assertThat(Server.hyper("serve", uri, "--http-port", free, "--profile=none").fault(1))
        .contains("no profile 'none'");
    assertThat(local("serve", uri, "--http-port", free).fault(1)).contains("refused the login");
    assertThat(local("serve", uri, "--db=other").fault(2)).contains("leave out --db");
  }

  /** The header of a new login. */
  private static String token() throws IOException {
    String body = logIn(Server.PASSWORD).body();
    return "Hyper-Token: " + new ObjectMapper().readTree(body).get("token").asText();
  }

  private static Reply logIn(String password) throws IOException {
    return post("login", "{\"user\": \"neo4j\", \"password\": \"%s\"}".formatted(password));
  }

  private static Reply get(String path) throws IOException {
    return send("GET /hyper/" + path, "127.0.0.1", "");
  }

  private static Reply post(String path, String body, String... headers) throws IOException {
    return send("POST /hyper/api/" + path, "127.0.0.1", body, headers);
  }

  /** Over a plain socket, since Java's HTTP client lets no caller set the header Host. */
  private static Reply send(String request, String host, String body, String... headers)
      throws IOException {
    StringBuilder text = new StringBuilder(request + " HTTP/1.0\r\n");
    text.append("Host: %s:%d\r\n".formatted(host, port));
    text.append("Content-Length: %d\r\n".formatted(body.getBytes(StandardCharsets.UTF_8).length));
    List.of(headers).forEach(header -> text.append(header).append("\r\n"));
    try (Socket socket = new Socket("127.0.0.1", port)) {
      socket.getOutputStream().write((text + "\r\n" + body).getBytes(StandardCharsets.UTF_8));
      String[] reply =
          new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
              .split("\r\n\r\n", 2);
      return new Reply(Integer.parseInt(reply[0].split(" ", 3)[1]), reply[0], reply[1]);
    }
  }
}
