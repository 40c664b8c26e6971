package hyper.procedures.store;

/** The properties that Hyper itself puts on terms and relationships, under any mapping. */
public final class Property {
  public static final String LANG = "lang";
  public static final String KEY = "key";
  public static final String NAME = "name";
  public static final String EMBEDDING = "embedding";

  /** On a relationship, the load that it belongs to. Without it, it belongs to no source. */
  public static final String LOAD = "hyperLoad";

  /** On a term, the loads that name it. Empty on a class that only results mention. */
  public static final String NAMED_BY = "hyperLoads";

  /** On a term, the loads that put it in the dictionary. */
  public static final String LISTED_BY = "hyperListed";

  /** On a term, the load that its embedding came from. */
  public static final String EMBEDDED_BY = "hyperEmbedded";

  /** On Hyper's own nodes, the {@link Mapping#space} that they belong to. */
  public static final String SPACE = "space";

  /** On a relationship between a user's nodes, which mapping of Hyper's wrote it. */
  public static final String SIGNATURE = "hyperSpace";

  /** On a finding, the digest of the text that gave it. */
  public static final String TEXT = "text";

  /** On evidence from a text about its own title, the node that has the text. */
  public static final String OWNER = "owner";

  public static final String SIMILARITY = "similarity";
  public static final String COUNT = "count";
  public static final String PATTERNS = "patterns";
  public static final String COUNTS = "counts";
  public static final String EXAMPLES = "examples";
  public static final String DOCUMENTS = "documents";
  public static final String SCORE = "score";
  public static final String DEPTH = "depth";
  public static final String ORIGIN = "origin";
  public static final String KIND = "kind";
  public static final String TRANSITIVE = "transitive";
  public static final String DISPUTED = "disputed";
  public static final String REASON = "reason";
  public static final String BY = "by";
  public static final String AT = "at";
  public static final String ENDING = "ending";

  public static final String ID = "id";
  public static final String TITLE = "title";
  public static final String DESCRIPTION = "description";
  public static final String TAGS = "tags";
  public static final String CATEGORY = "category";
  public static final String PATH = "path";

  private Property() {}
}
