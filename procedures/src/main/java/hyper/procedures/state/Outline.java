package hyper.procedures.state;

import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.ResourceIterator;

/**
 * One language's roots and the children of its large classes, stored in order, so that a page of
 * them can be shown without reading them all. Writers of edges do not keep the lists up to date:
 * they note which terms they touched, and a reader looks at those terms again.
 */
public record Outline(TermIndex index) {
  /** Stands for the parent of the roots. No term has this key. */
  public static final String TOP = "";

  /** With more changed terms than this, the outline is given up and made anew. */
  private static final int MOST_CHANGED = 5000;

  private static final Label HEAD = Label.label("HyperOutline");
  private static final Label BRANCH = Label.label("HyperBranch");
  private static final String LOADS = "loads";
  private static final String CHANGED = "changed";
  private static final String COMPLETE = "complete";
  private static final String PARENT = "parent";
  private static final String CHILDREN = "children";
  private static final String CLASS_SIZES = "classSizes";

  /** A child of a class, by its {@link Term#address}. */
  public record Entry(String address, long size, boolean isClass) {
    /** Classes come first, the largest at the top. Members follow in the order of their keys. */
    public static final Comparator<Entry> ORDER =
        (a, b) -> {
          int order = Boolean.compare(b.isClass, a.isClass);
          order = order != 0 ? order : Long.compare(b.size, a.size);
          return order != 0 ? order : a.address.compareTo(b.address);
        };
  }

  /** The names of the terms that have changed, if there is an outline that a reader can use. */
  public Optional<List<String>> changed() {
    return head()
        .filter(head -> head.hasProperty(COMPLETE))
        .filter(head -> Values.whole(head, LOADS) == InputDigest.ofLoads(index))
        .map(head -> Values.texts(head, CHANGED));
  }

  /** Whether it was given up, or the call that was making it did not finish. */
  public boolean isIncomplete() {
    return head().filter(head -> !head.hasProperty(COMPLETE)).isPresent();
  }

  /** The addresses of the classes whose children are stored. */
  public List<String> parents() {
    return branches().stream().map(branch -> Values.text(branch, PARENT)).toList();
  }

  /** The children of a class as they were stored, if they are. */
  public Optional<List<Entry>> children(String parent) {
    return branch(parent)
        .map(
            branch -> {
              String[] children = (String[]) branch.getProperty(CHILDREN);
              long[] sizes = (long[]) branch.getProperty(CLASS_SIZES);
              return IntStream.range(0, children.length)
                  .mapToObj(
                      i ->
                          new Entry(children[i], i < sizes.length ? sizes[i] : 0, i < sizes.length))
                  .toList();
            });
  }

  /** Notes terms whose direct edges have changed. This and the next methods need Hyper's lock. */
  public void noteChanged(Stream<String> names) {
    head()
        .ifPresent(
            head -> {
              String[] all =
                  Stream.concat(Values.texts(head, CHANGED).stream(), names)
                      .distinct()
                      .toArray(String[]::new);
              if (all.length > MOST_CHANGED) {
                head.removeProperty(COMPLETE);
                head.removeProperty(CHANGED);
              } else {
                head.setProperty(CHANGED, all);
              }
            });
  }

  /** Says that the stored lists now reflect every change. */
  public void forgetChanged() {
    head().ifPresent(head -> head.removeProperty(CHANGED));
  }

  /** Starts a new outline, which notes changes but is not read until it is {@link #complete}. */
  public void begin() {
    delete();
    Node head = index.store().tx().createNode(HEAD);
    head.setProperty(Property.LANG, partition());
    head.setProperty(LOADS, InputDigest.ofLoads(index));
  }

  /** Stores the children of a class, which must be in {@link Entry#ORDER}. */
  public void put(String parent, List<Entry> children) {
    branch(parent).ifPresent(Node::delete);
    Node branch = index.store().tx().createNode(BRANCH);
    branch.setProperty(Property.LANG, partition());
    branch.setProperty(PARENT, parent);
    branch.setProperty(CHILDREN, children.stream().map(Entry::address).toArray(String[]::new));
    branch.setProperty(
        CLASS_SIZES, children.stream().filter(Entry::isClass).mapToLong(Entry::size).toArray());
  }

  public void complete() {
    head().ifPresent(head -> head.setProperty(COMPLETE, true));
  }

  public boolean exists() {
    return head().isPresent();
  }

  public void delete() {
    head().ifPresent(Node::delete);
    branches().forEach(Node::delete);
  }

  private Optional<Node> head() {
    return new Replaceable(HEAD, Map.of(Property.LANG, partition())).in(index.store().tx());
  }

  private Optional<Node> branch(String parent) {
    return new Replaceable(BRANCH, Map.of(Property.LANG, partition(), PARENT, parent))
        .in(index.store().tx());
  }

  private List<Node> branches() {
    try (ResourceIterator<Node> all =
        index.store().tx().findNodes(BRANCH, Property.LANG, partition())) {
      return all.stream().toList();
    }
  }

  private String partition() {
    return index.store().mapping().partition(index.lang());
  }
}
