package hyper.core.catalogue.typing;

/** What a tag, or a part of a title, says of a product. */
public enum Role {
  /** What the product is. */
  TYPE,
  BRAND,
  MODEL,
  SIZE,
  QUANTITY,
  COLOUR,
  MATERIAL,
  /** Whom it is for. */
  AUDIENCE,
  /** Any other property, such as waterproof. */
  ATTRIBUTE,
  /** A campaign, an occasion, or a term of sale such as free shipping. */
  PROMOTION,
  /** Another product, which this one fits or comes with. */
  OTHER_PRODUCT,
  UNKNOWN
}
