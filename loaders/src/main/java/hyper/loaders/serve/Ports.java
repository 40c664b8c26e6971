package hyper.loaders.serve;

import hyper.core.HyperException;
import hyper.loaders.serve.page.CurationPage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where the server listens, and the Neo4j settings that keep it and Browser on this machine. */
record Ports(int http, int bolt) {
  private static final String HOST = "127.0.0.1";

  String page() {
    return site() + CurationPage.PATH + "/";
  }

  InetSocketAddress httpAddress() {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), http);
  }

  String browser() {
    return site() + "/browser/";
  }

  String boltUri() {
    return "bolt://" + HOST + ":" + bolt;
  }

  /** Asking first spares a slow start that would fail. */
  void requireFree() {
    requireFreeHttp();
    requireFree(bolt, "--bolt-port");
  }

  void requireFreeHttp() {
    requireFree(http, "--http-port");
  }

  private static void requireFree(int port, String option) {
    try (ServerSocket socket = new ServerSocket()) {
      socket.bind(new InetSocketAddress(InetAddress.getAllByName(HOST)[0], port));
    } catch (IOException e) {
      throw new HyperException(
          "Port %d is in use or not allowed: choose another with %s.".formatted(port, option), e);
    }
  }

  Map<String, String> settings(Optional<String> profile) {
    return Map.ofEntries(
        Map.entry("dbms.security.auth_enabled", "true"),
        Map.entry("server.bolt.enabled", "true"),
        Map.entry("server.bolt.listen_address", HOST + ":" + bolt),
        Map.entry("server.bolt.advertised_address", HOST + ":" + bolt),
        Map.entry("server.http.enabled", "true"),
        Map.entry("server.http.listen_address", HOST + ":" + http),
        Map.entry("server.http.advertised_address", HOST + ":" + http),
        // Browser and the curation page reach the graph over Bolt, which checks the login.
        Map.entry("server.http_enabled_modules", "BROWSER,UNMANAGED_EXTENSIONS"),
        Map.entry(
            "server.unmanaged_extension_classes",
            GuidePages.class.getPackageName() + "=" + CurationPage.PATH),
        Map.entry("dbms.security.http_auth_allowlist", "/,/browser.*,/hyper/.*"),
        Map.entry("dbms.security.http_static_content_security_policy_header", contentPolicy()),
        Map.entry("client.allow_telemetry", "false"),
        Map.entry("browser.remote_content_hostname_whitelist", HOST + ",localhost"),
        Map.entry("browser.post_connect_cmd", welcome(profile)));
  }

  /** Whatever its settings, Browser fetches fonts and trackers unless the page forbids it. */
  private String contentPolicy() {
    return String.join(
        "; ",
        "default-src 'self'",
        "img-src 'self' data:",
        "font-src 'self' data:",
        "style-src 'self' 'unsafe-inline'",
        "base-uri 'none'",
        "object-src 'none'",
        "frame-ancestors 'none'",
        "connect-src 'self' %1$s http://%2$s:%3$d ws://%2$s:%3$d ws://localhost:%3$d"
            .formatted(site(), HOST, bolt));
  }

  /**
   * With autoComplete, Browser would bury a tree under all other links between its terms. It prints
   * every setting and style sheet that it takes. So the style sheet is given inline and cleared
   * away at once, and the welcome, which has to be fetched, comes to lie above the settings.
   */
  private String welcome(Optional<String> profile) {
    return "config autoComplete: false; style %1$s; clear; %2$sguide %3$s/%4$s; play %3$s/welcome.html"
        .formatted(
            GuidePages.styleAsJson(),
            profile.map(Ports::parameter).orElse(""),
            site() + "/hyper",
            profile.isPresent() ? "profile-guide.html" : "guide.html");
  }

  /**
   * Sets $profile in Browser, where a semicolon would end the command. Cypher reads Unicode escapes
   * before anything else, so a quote or a backslash still needs its own escape.
   */
  private static String parameter(String profile) {
    return profile
        .replaceAll("['\\\\]", "\\\\$0")
        .chars()
        .mapToObj(
            c -> Character.isLetterOrDigit(c) ? Character.toString(c) : "\\u%04x".formatted(c))
        .collect(Collectors.joining("", "param profile => '", "'; "));
  }

  private String site() {
    return "http://" + HOST + ":" + http;
  }
}
