package hyper.procedures.catalogue;

import hyper.procedures.store.TermNodes;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What is wrong with a shop's listings, but is no reason to leave all the others without edges. */
record Warnings(List<StoredListing> listings, StoredTree tree) {

  List<String> list() {
    Set<String> ids = new HashSet<>();
    return Stream.of(
            warning(
                listing ->
                    listing.present()
                        && !listing.category().isEmpty()
                        && tree.find(listing.category()).isEmpty(),
                listing -> "'%s' on %s".formatted(listing.category(), listing.callName()),
                "Products with a category that the tree lacks: %d, such as %s. They keep it, and are placed"
                    + " as if they had none. Add it to the tree, or correct it."),
            warning(
                listing -> !StoredListing.isTitle(listing.end().name()),
                StoredListing::callName,
                "Products whose title is empty or longer than "
                    + TermNodes.MAX_NAME
                    + " characters: %d, such as %s. They get no type and no category."),
            warning(
                listing -> !listing.end().id().isEmpty() && !ids.add(listing.end().id()),
                StoredListing::callName,
                "Products that repeat an id: %d, such as %s. Each gets its own edges, but no call can tell them apart."))
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<String> warning(
      Predicate<StoredListing> wrong, Function<StoredListing, String> example, String text) {
    List<StoredListing> found = listings.stream().filter(wrong).toList();
    return found.stream()
        .findFirst()
        .map(first -> String.format(Locale.ROOT, text, found.size(), example.apply(first)));
  }
}
