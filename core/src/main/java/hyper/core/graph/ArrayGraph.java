package hyper.core.graph;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.ObjectIntHashMap;
import hyper.core.text.Form;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole evidence graph in memory. Terms are numbered in the order of their keys, so no result
 * depends on the order in which they were loaded. Any number of threads may read it.
 */
public final class ArrayGraph implements EvidenceGraph {
  private final Language language;

  // A column for each property, where an object for each term would cost every look-up a cache
  // miss.
  private final List<String> names = new ArrayList<>();
  private final List<String> keys = new ArrayList<>();
  private final IntArrayList handles = new IntArrayList();
  private final BitSet listed = new BitSet();
  private final List<@Nullable Form> forms = new ArrayList<>();
  private final List<List<Evidence>> evidence = new ArrayList<>();
  private final List<float @Nullable []> vectors = new ArrayList<>();

  private final ObjectIntHashMap<String> byKey = new ObjectIntHashMap<>();
  private final Map<Relation, Edges> edges = new EnumMap<>(Relation.class);

  private final Map<Integer, List<String>> topicRules = new HashMap<>();

  private ArrayGraph(Language language) {
    this.language = language;
  }

  public static Builder builder(Language language) {
    return new Builder(language);
  }

  /** All links of one kind. */
  public Edges edges(Relation relation) {
    return Objects.requireNonNull(edges.get(relation));
  }

  /** Puts other links of one kind in place of those that it has, before any thread reads them. */
  public void replace(Relation relation, Edges links) {
    edges.put(relation, links);
  }

  /** The rules, which may be changed before any thread reads them. */
  @Override
  public Map<Integer, List<String>> topicRules() {
    return topicRules;
  }

  /** The number that the builder gave the term, or {@link #ABSENT} if it was interned later. */
  public int handle(int term) {
    return handles.get(term);
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public int size() {
    return names.size();
  }

  @Override
  public String name(int term) {
    return names.get(term);
  }

  @Override
  public String key(int term) {
    return keys.get(term);
  }

  @Override
  public Form form(int term) {
    Form form = forms.get(term);
    if (form == null) {
      // Threads that race store equal, immutable values.
      form = Form.of(language, name(term));
      forms.set(term, form);
    }
    return form;
  }

  @Override
  public int find(String key) {
    return byKey.getOrDefault(key, ABSENT);
  }

  @Override
  public int intern(String name) {
    String key = language.key(name);
    int term = find(key);
    return term == ABSENT ? index(add(name, key, ABSENT)) : term;
  }

  @Override
  public boolean isListed(int term) {
    return listed.get(term);
  }

  @Override
  public Links links(Relation relation, int term) {
    return edges(relation).from(term);
  }

  @Override
  public List<Evidence> evidence(int term) {
    return evidence.get(term);
  }

  @Override
  public float @Nullable [] vector(int term) {
    return vectors.get(term);
  }

  private int add(String name, String key, int handle) {
    names.add(name);
    keys.add(key.equals(name) ? name : key);
    handles.add(handle);
    forms.add(null);
    evidence.add(List.of());
    vectors.add(null);
    return size() - 1;
  }

  private int index(int term) {
    byKey.putIfAbsent(key(term), term);
    return term;
  }

  /** Collects terms and links in any order, for one graph. Its methods take and give handles. */
  public static final class Builder {
    private final ArrayGraph unsorted;
    private final Map<Relation, Edges.Builder> edges = new EnumMap<>(Relation.class);
    private final Map<String, String> patterns = new HashMap<>();

    /** The terms are found by key only once someone asks. */
    private int indexed;

    private Builder(Language language) {
      unsorted = new ArrayGraph(language);
      for (Relation relation : Relation.values()) {
        edges.put(relation, Edges.of(relation));
      }
    }

    /** The handle of the term with this name's key, added if there is none. */
    public int term(String name) {
      String key = unsorted.language.key(name);
      indexAll();
      int handle = unsorted.find(key);
      return handle == ABSENT ? add(name, key) : handle;
    }

    /** Adds a term even if its key is taken; the graph finds the first under that key. */
    public int add(String name, String key) {
      return unsorted.add(name, key, unsorted.size());
    }

    public Builder listed(int handle) {
      unsorted.listed.set(handle);
      return this;
    }

    public Builder vector(int handle, float[] vector) {
      unsorted.vectors.set(handle, vector);
      return this;
    }

    /** Adds a link, and its mirror if the relation has one. */
    public Builder link(Relation relation, int from, int to, float value) {
      if (from != to) {
        edges(relation).add(from, to, value);
        relation.mirror().ifPresent(mirror -> edges(mirror).add(to, from, value));
      }
      return this;
    }

    public Builder evidence(int hyponym, int hypernym, String pattern, float count) {
      if (hyponym != hypernym) {
        if (unsorted.evidence(hyponym).isEmpty()) {
          unsorted.evidence.set(hyponym, new ArrayList<>(2));
        }
        unsorted
            .evidence(hyponym)
            .add(new Evidence(hypernym, patterns.computeIfAbsent(pattern, p -> p), count));
      }
      return this;
    }

    public ArrayGraph build() {
      return build(Workers.of(1));
    }

    public ArrayGraph build(Workers workers) {
      ArrayGraph graph = new ArrayGraph(unsorted.language);
      int[] numbers = new int[unsorted.size()];
      Integer[] sorted = new Integer[numbers.length];
      Arrays.setAll(sorted, handle -> handle);
      Arrays.sort(sorted, (a, b) -> unsorted.key(a).compareTo(unsorted.key(b)));
      for (int handle : sorted) {
        int term = graph.add(unsorted.name(handle), unsorted.key(handle), handle);
        graph.listed.set(term, unsorted.isListed(handle));
        graph.vectors.set(term, unsorted.vector(handle));
        numbers[handle] = term;
      }
      List<Runnable> rest =
          List.of(
              () -> buildLinks(graph, numbers),
              () -> buildEvidence(graph, numbers),
              () -> buildIndex(graph, numbers));
      workers.forEach(rest.size(), i -> rest.get(i).run());
      return graph;
    }

    private void buildLinks(ArrayGraph graph, int[] numbers) {
      for (Relation relation : Relation.values()) {
        graph.edges.put(relation, edges(relation).renumber(numbers).build());
        edges.remove(relation);
      }
    }

    private void buildEvidence(ArrayGraph graph, int[] numbers) {
      for (int handle = 0; handle < numbers.length; handle++) {
        List<Evidence> found = unsorted.evidence.set(handle, List.of());
        if (!found.isEmpty()) {
          found.replaceAll(e -> new Evidence(numbers[e.hypernym()], e.pattern(), e.count()));
          graph.evidence.set(numbers[handle], Evidence.combine(found));
        }
      }
    }

    private void buildIndex(ArrayGraph graph, int[] numbers) {
      graph.byKey.ensureCapacity(numbers.length);
      for (int term = 0; term < numbers.length; term++) {
        graph.index(term);
      }
    }

    private void indexAll() {
      while (indexed < unsorted.size()) {
        unsorted.index(indexed++);
      }
    }

    private Edges.Builder edges(Relation relation) {
      return Objects.requireNonNull(edges.get(relation));
    }
  }
}
