package hyper.core.catalogue.typing;

/** The classes of the words in words-LANGUAGE.txt. */
enum WordClass {
  BRAND(Role.BRAND),
  COLOUR(Role.COLOUR),
  MATERIAL(Role.MATERIAL),
  AUDIENCE(Role.AUDIENCE),
  ATTRIBUTE(Role.ATTRIBUTE),
  PROMOTION(Role.PROMOTION),
  SIZE(Role.SIZE),
  /** Says that several things are sold together. */
  SET(Role.QUANTITY),
  /** What follows this word is not the product: for, with, 适用于. */
  OTHER_FOLLOWS(Role.UNKNOWN),
  /** What precedes this word is not the product: 用, 対応. */
  OTHER_PRECEDES(Role.UNKNOWN),
  /** A word of grammar, which no type's name holds unless the backbone has it. */
  PARTICLE(Role.UNKNOWN),
  /** A thing that is mostly sold for another product: case, charger. */
  ACCESSORY(Role.UNKNOWN),
  SIZE_UNIT(Role.SIZE),
  COUNT_UNIT(Role.QUANTITY),
  PRICE_UNIT(Role.PROMOTION);

  private final Role role;

  WordClass(Role role) {
    this.role = role;
  }

  Role role() {
    return role;
  }

  /** Whether words of this class have its role only after a number. */
  boolean isUnit() {
    return compareTo(SIZE_UNIT) >= 0;
  }
}
