package hyper.core.catalogue.typing;

import java.util.List;

/** What a shop says of a product. The description and the tags may be empty. */
public record Listing(String title, String description, List<String> tags) {
  public Listing {
    tags = List.copyOf(tags);
  }

  /** A listing that has only a title. */
  public static Listing of(String title) {
    return new Listing(title, "", List.of());
  }
}
