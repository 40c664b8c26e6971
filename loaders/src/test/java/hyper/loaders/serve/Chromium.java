package hyper.loaders.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * The machine's Chromium, headless. Its proxy is a socket of the test, which notes each request
 * that is not for loopback and forwards none. So nothing leaves the machine, not even what Chromium
 * asks of its makers whatever its flags.
 */
final class Chromium implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final List<String> PROGRAMS = List.of("chromium", "chromedriver");

  final RemoteWebDriver driver;
  final Path downloads;
  final List<String> trapped = new CopyOnWriteArrayList<>();

  private final ChromeDriverService service;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ServerSocket proxy = Served.loopback();

  Chromium(Path profile) throws IOException {
    downloads = profile.resolve("downloads");
    Thread noting = new Thread(this::noteRequests);
    noting.setDaemon(true);
    noting.start();
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium").orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-features=NetworkTimeServiceQuerying,AutofillServerCommunication",
                "--window-size=1600,1000",
                "--user-data-dir=" + profile,
                "--proxy-server=127.0.0.1:" + proxy.getLocalPort());
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "download.default_directory",
            downloads.toString(),
            "credentials_enable_service",
            false,
            "session.restore_on_startup",
            4,
            "session.startup_urls",
            List.of("about:blank")));
    options.setCapability("goog:loggingPrefs", Map.of("performance", "ALL"));
    service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(onPath("chromedriver").orElseThrow())
            .build();
    service.start();
    driver = new RemoteWebDriver(service.getUrl(), options, false);
  }

  /** Skips the test if Chromium is missing, except in continuous integration. */
  static void require() {
    boolean found = PROGRAMS.stream().allMatch(name -> onPath(name).isPresent());
    String remedy = "Install chromium, chromium-driver and fonts-noto-cjk.";
    if ("true".equals(System.getenv("CI"))) {
      assertThat(found).as(remedy).isTrue();
    }
    assumeTrue(found, remedy);
  }

  private static Optional<File> onPath(String name) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }

  private void noteRequests() {
    while (!proxy.isClosed()) {
      try (Socket socket = proxy.accept()) {
        socket.setSoTimeout(1000);
        trapped.add(
            String.valueOf(
                new BufferedReader(
                        new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine()));
      } catch (IOException e) {
        if (!proxy.isClosed()) {
          trapped.add("a connection that stayed silent");
        }
      }
    }
  }

  /** The network addresses that pages have asked for, less those that their own policy blocked. */
  List<String> requested() throws IOException {
    Map<String, String> urls = new HashMap<>();
    for (LogEntry entry : driver.manage().logs().get("performance")) {
      JsonNode event = JSON.readTree(entry.getMessage()).path("message");
      JsonNode details = event.path("params");
      String id = details.path("requestId").asText();
      String method = event.path("method").asText();
      if (method.equals("Network.requestWillBeSent")) {
        urls.put(id, details.at("/request/url").asText());
      } else if (method.equals("Network.webSocketCreated")) {
        urls.put(id, details.path("url").asText());
      } else if (details.path("blockedReason").asText().equals("csp")) {
        urls.remove(id);
      }
    }
    return urls.values().stream().filter(url -> url.matches("(http|ws)s?:.*")).toList();
  }

  /** Sends a command of Chromium's DevTools protocol. */
  void devTools(String command, Map<String, Object> parameters) {
    URI endpoint =
        URI.create(service.getUrl() + "/session/" + driver.getSessionId() + "/goog/cdp/execute");
    try {
      String body = JSON.writeValueAsString(Map.of("cmd", command, "params", parameters));
      HttpResponse<String> response =
          http.send(
              HttpRequest.newBuilder(endpoint).POST(BodyPublishers.ofString(body)).build(),
              BodyHandlers.ofString());
      assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** The first element that matches, once there is one. */
  WebElement find(By query) {
    await(query.toString(), () -> !driver.findElements(query).isEmpty());
    return driver.findElement(query);
  }

  /** The text of each element that a CSS selector matches. */
  List<String> texts(String selector) {
    Object texts =
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
            selector);
    return ((List<?>) texts).stream().map(String::valueOf).toList();
  }

  void await(String what, BooleanSupplier condition) {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!condition.getAsBoolean()) {
      if (Instant.now().isAfter(limit)) {
        throw new AssertionError("Waited in vain for " + what + ": see " + screenshot("failure"));
      }
      driver.executeAsyncScript("setTimeout(arguments[0], 100)");
    }
  }

  Path screenshot(String name) {
    try {
      Path file = Files.createDirectories(Path.of("target", "screenshots")).resolve(name + ".png");
      return Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  @Override
  public void close() throws IOException {
    driver.quit();
    service.stop();
    proxy.close();
  }
}
