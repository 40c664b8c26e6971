package hyper.core.catalogue.typing;

import java.util.List;

/**
 * What a listing says.
 *
 * @param types the best guess first, which may be a narrower type with a slightly lower score than
 *     the next; empty if nothing in the listing could be a type
 * @param parts the parts of the title that were understood, in order and without overlap
 */
public record Reading(List<TypeGuess> types, List<TitlePart> parts) {}
