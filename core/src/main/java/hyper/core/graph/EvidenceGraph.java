package hyper.core.graph;

import hyper.core.text.Findings;
import hyper.core.text.Form;
import hyper.core.text.Language;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One language's terms and all that was loaded about them, seen one term at a time. An extraction
 * sees it as an {@link ArrayGraph}; a call about a few terms reads the database as it goes, so the
 * same scoring code serves both. Terms are numbered from 0, and numbers mean nothing outside one
 * graph object. No term links to itself.
 */
public interface EvidenceGraph {
  /** What {@link #find} returns for a key that no term has. */
  int ABSENT = -1;

  Language language();

  /** How many terms have a number so far. */
  int size();

  String name(int term);

  String key(int term);

  /** What the term's name says about it. */
  Form form(int term);

  /** See {@link Language#isClassOfClasses}. */
  default boolean isClassOfClasses(int term) {
    return language().isClassOfClasses(key(term));
  }

  /** The term with this key, or {@link #ABSENT}. */
  int find(String key);

  /** The term with this name's key, added without links if there is none. Not thread-safe. */
  int intern(String name);

  /** Whether the term has an article or was in a loaded list of terms: the paper's dictionary. */
  boolean isListed(int term);

  /** Whether the term is listed, or has the first sentence of an article among its evidence. */
  default boolean hasArticle(int term) {
    return isListed(term)
        || evidence(term).stream().anyMatch(one -> one.pattern().startsWith(Findings.DEFINITION));
  }

  Links links(Relation relation, int term);

  /**
   * Curators' topic rules. Each rejects a category as the hypernym of those of its members whose
   * keys have an ending, which may be empty.
   *
   * @return the endings, by category
   */
  Map<Integer, List<String>> topicRules();

  /** The term's candidate hypernyms from text, as {@link Evidence#combine} orders them. */
  List<Evidence> evidence(int term);

  /** The term's embedding as it was loaded. Callers do not change it. */
  float @Nullable [] vector(int term);

  /** Whether the second term is a head of the first one's name, as 肉 is of 牛肉. */
  default boolean hasHead(int term, int head) {
    return language().hasHead(key(term), key(head));
  }
}
