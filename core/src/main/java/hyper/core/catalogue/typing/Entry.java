package hyper.core.catalogue.typing;

import org.jspecify.annotations.Nullable;

/** All that the {@link Vocabulary} knows of one word. It is filled in while that is built. */
final class Entry {
  @Nullable KnownType type;
  @Nullable WordClass wordClass;
  @Nullable WordClass unit;
  boolean accessory;

  /** Whether it is a word of some {@link Implication}. */
  boolean cue;
}
