package hyper.core.graph;

import com.carrotsearch.hppc.ObjectIntHashMap;
import hyper.core.text.Form;
import hyper.core.text.Language;
import java.util.ArrayList;
import java.util.Arrays;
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
  private final List<Term> terms = new ArrayList<>();
  private final ObjectIntHashMap<String> byKey = new ObjectIntHashMap<>();
  private final Map<Relation, Edges> edges = new EnumMap<>(Relation.class);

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

  /** The number that the builder gave the term, or {@link #ABSENT} if it was interned later. */
  public int handle(int term) {
    return terms.get(term).handle;
  }

  @Override
  public Language language() {
    return language;
  }

  @Override
  public int size() {
    return terms.size();
  }

  @Override
  public String name(int term) {
    return terms.get(term).name;
  }

  @Override
  public String key(int term) {
    return terms.get(term).key;
  }

  @Override
  public Form form(int term) {
    Term known = terms.get(term);
    Form form = known.form;
    if (form == null) {
      // Threads that race store equal, immutable values.
      form = Form.of(language, known.name);
      known.form = form;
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
    return term == ABSENT ? add(new Term(name, key, ABSENT)) : term;
  }

  @Override
  public boolean isListed(int term) {
    return terms.get(term).listed;
  }

  @Override
  public Links links(Relation relation, int term) {
    return edges(relation).from(term);
  }

  @Override
  public List<Evidence> evidence(int term) {
    return terms.get(term).evidence;
  }

  @Override
  public float @Nullable [] vector(int term) {
    return terms.get(term).vector;
  }

  private int add(Term term) {
    byKey.putIfAbsent(term.key, terms.size());
    terms.add(term);
    return terms.size() - 1;
  }

  private static final class Term {
    private final String name;
    private final String key;
    private final int handle;
    private boolean listed;
    private @Nullable Form form;
    private List<Evidence> evidence = List.of();
    private float @Nullable [] vector;

    Term(String name, String key, int handle) {
      this.name = name;
      this.key = key.equals(name) ? name : key;
      this.handle = handle;
    }
  }

  /** Collects terms and links in any order, for one graph. Its methods take and give handles. */
  public static final class Builder {
    private final ArrayGraph unsorted;
    private final Map<Relation, Edges.Builder> edges = new EnumMap<>(Relation.class);
    private final Map<String, String> patterns = new HashMap<>();
    private final Map<String, Integer> aliases = new HashMap<>();

    private Builder(Language language) {
      unsorted = new ArrayGraph(language);
      for (Relation relation : Relation.values()) {
        edges.put(relation, Edges.of(relation));
      }
    }

    /** The handle of the term with this name's key, added if there is none. */
    public int term(String name) {
      String key = unsorted.language.key(name);
      int handle = unsorted.find(key);
      return handle == ABSENT ? add(name, key) : handle;
    }

    /** Adds a term even if its key is taken; the graph finds the first under that key. */
    public int add(String name, String key) {
      return unsorted.add(new Term(name, key, unsorted.size()));
    }

    /** Makes another key find a term. */
    public Builder alias(String key, int handle) {
      unsorted.byKey.putIfAbsent(key, handle);
      aliases.put(key, handle);
      return this;
    }

    public Builder listed(int handle) {
      unsorted.terms.get(handle).listed = true;
      return this;
    }

    public Builder vector(int handle, float[] vector) {
      unsorted.terms.get(handle).vector = vector;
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
        Term term = unsorted.terms.get(hyponym);
        if (term.evidence.isEmpty()) {
          term.evidence = new ArrayList<>(2);
        }
        term.evidence.add(new Evidence(hypernym, patterns.computeIfAbsent(pattern, p -> p), count));
      }
      return this;
    }

    public ArrayGraph build() {
      ArrayGraph graph = new ArrayGraph(unsorted.language);
      int[] numbers = new int[unsorted.size()];
      Term[] sorted = unsorted.terms.toArray(Term[]::new);
      Arrays.sort(sorted, (a, b) -> a.key.compareTo(b.key));
      graph.byKey.ensureCapacity(sorted.length);
      for (Term term : sorted) {
        numbers[term.handle] = graph.add(term);
      }
      aliases.forEach((key, handle) -> graph.byKey.putIfAbsent(key, numbers[handle]));
      for (Term term : graph.terms) {
        if (!term.evidence.isEmpty()) {
          term.evidence.replaceAll(
              e -> new Evidence(numbers[e.hypernym()], e.pattern(), e.count()));
          term.evidence = Evidence.combine(term.evidence);
        }
      }
      for (Relation relation : Relation.values()) {
        graph.edges.put(relation, edges(relation).renumber(numbers).build());
        edges.remove(relation);
      }
      return graph;
    }

    private Edges.Builder edges(Relation relation) {
      return Objects.requireNonNull(edges.get(relation));
    }
  }
}
