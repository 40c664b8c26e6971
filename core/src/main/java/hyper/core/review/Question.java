package hyper.core.review;

/** A pair to put to a curator, or a whole category with the mean score of its members. */
public record Question(String hyponym, String hypernym, float score) {
  /** The hyponym that stands for every member of a category. */
  public static final String ANY = "*";
}
