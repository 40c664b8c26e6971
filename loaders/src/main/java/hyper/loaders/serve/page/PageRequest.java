package hyper.loaders.serve.page;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import hyper.loaders.database.Database;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.ws.rs.core.HttpHeaders;
import javax.ws.rs.core.Response.Status;

/**
 * A request that came from the page itself.
 *
 * <p>Its token travels in a header, not in a cookie, which a browser would also send for other
 * sites' requests and to other ports of this machine.
 */
record PageRequest(CurationPage page, String token, Map<String, Object> body) {
  private static final int MAX_BYTES = 1 << 20;
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Any port, since a tunnel may change it. Another name would be another site's. */
  private static final Pattern THIS_MACHINE =
      Pattern.compile("(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?");

  /** A request that is not carried out, and why. */
  static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Status status;

    Refused(Status status, String message) {
      super(message);
      this.status = status;
    }
  }

  static PageRequest read(HttpHeaders headers, InputStream in) throws IOException {
    String host = String.valueOf(headers.getHeaderString("Host"));
    String origin = headers.getHeaderString("Origin");
    if (!THIS_MACHINE.matcher(host).matches()
        || (origin != null && !origin.equals("http://" + host))) {
      throw new Refused(Status.FORBIDDEN, "Only Hyper's own page may ask, at 127.0.0.1.");
    }
    CurationPage page =
        CurationPage.current()
            .orElseThrow(() -> new Refused(Status.SERVICE_UNAVAILABLE, "Hyper is not ready."));
    String token = Objects.requireNonNullElse(headers.getHeaderString("Hyper-Token"), "");
    return new PageRequest(page, token, parse(in.readNBytes(MAX_BYTES + 1)));
  }

  private static Map<String, Object> parse(byte[] bytes) throws IOException {
    if (bytes.length > MAX_BYTES) {
      throw new Refused(Status.REQUEST_ENTITY_TOO_LARGE, "A request may have at most 1 MB.");
    }
    try {
      Map<String, Object> body = JSON.readValue(bytes, new TypeReference<>() {});
      return body == null ? Map.of() : body;
    } catch (JsonProcessingException e) {
      throw new Refused(Status.BAD_REQUEST, "A request must be a JSON object.");
    }
  }

  /** The connection of the curator who asks. */
  Database database() {
    return page.logins()
        .connection(token)
        .orElseThrow(() -> new Refused(Status.UNAUTHORIZED, "Log in first."));
  }

  String text(String key) {
    return body.get(key) instanceof String text ? text : "";
  }

  /** The request's configuration map, with the profile that is being served. */
  Map<String, Object> config() {
    Map<String, Object> config = new HashMap<>();
    if (body.get("config") instanceof Map<?, ?> given) {
      given.forEach((key, value) -> config.put(String.valueOf(key), value));
    }
    page.profile().ifPresent(name -> config.put("profile", name));
    return config;
  }

  /** A statement's parameters. */
  Map<String, Object> parameters() {
    Map<String, Object> parameters = new HashMap<>(body);
    parameters.put("config", config());
    return parameters;
  }
}
