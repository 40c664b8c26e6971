package hyper.core.backbone;

/** What the backbone needs of a language to look its words up. */
public interface Spelling {
  /** The language's code, such as ja. */
  String code();

  /** The form under which spellings of one term meet. The key of a key is itself. */
  String key(String name);
}
