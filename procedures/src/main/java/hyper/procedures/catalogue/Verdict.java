package hyper.procedures.catalogue;

import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.catalogue.typing.Reading;
import hyper.core.catalogue.typing.TypeGuess;
import java.util.Optional;

/**
 * What a listing is and where it belongs, with all that curators and the shop have said.
 *
 * @param category the best guess, however weak
 */
public record Verdict(StoredListing listing, Reading reading, Optional<CategoryGuess> category) {

  public Optional<TypeGuess> type() {
    return reading.types().stream().findFirst();
  }
}
