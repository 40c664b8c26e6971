package hyper.procedures.read;

/** A pair of terms as a caller spelt them. */
public record NamePair(String hyponym, String hypernym) {
  public NamePair reversed() {
    return new NamePair(hypernym, hyponym);
  }
}
