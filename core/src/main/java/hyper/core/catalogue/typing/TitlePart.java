package hyper.core.catalogue.typing;

/** The characters of a title from {@code start} up to {@code end}, and what they say. */
public record TitlePart(int start, int end, Role role) {}
