package hyper.core.fusion.signals;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.text.Form;
import hyper.core.work.Workers;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds each term's own candidate hypernyms. */
public final class Claims {
  /** Of a long compound's heads, the longest are barely shorter names for the same thing. */
  private static final int MAX_HEADS = 4;

  private final EvidenceGraph graph;

  private final TermCache<int[]> heads;
  private final TermCache<Boolean> stopWords;
  private final TermCache<Boolean> classesOfClasses;

  public Claims(EvidenceGraph graph) {
    this.graph = graph;

    stopWords = new TermCache<>(graph, term -> graph.language().isStopWord(graph.key(term)));
    classesOfClasses = new TermCache<>(graph, graph::isClassOfClasses);
    heads =
        new TermCache<>(
            graph, term -> heads(form(term)).stream().mapToInt(graph::intern).toArray());
  }

  /** Gives every head a number, so that threads which look for claims only read the graph. */
  public static void internHeads(ArrayGraph graph, Workers workers) {
    for (int done = 0; done < graph.size(); ) {
      int first = done;
      done = graph.size();
      for (Form form : workers.map(done - first, i -> graph.form(first + i))) {
        heads(form).forEach(graph::intern);
        form.implied().forEach(graph::intern);
      }
    }
  }

  private static List<String> heads(Form form) {
    return form.heads().subList(Math.max(0, form.heads().size() - MAX_HEADS), form.heads().size());
  }

  public Form form(int term) {
    return graph.form(term);
  }

  boolean isClassOfClasses(int term) {
    return classesOfClasses.get(term);
  }

  /**
   * Whether a term could be a class at all: no empty word, and no fragment unless users tag with
   * it.
   */
  public boolean isAllowed(Claim claim) {
    int hypernym = claim.hypernym();
    return hypernym != claim.hyponym()
        && !stopWords.get(hypernym)
        && (form(hypernym).nounPhrase() || claim.has(Origin.CATEGORY) || claim.has(Origin.SEED));
  }

  /** What the hyponym's own data says for any one pair. */
  public Claim about(int hyponym, int hypernym) {
    return find(hyponym).getOrDefault(hypernym, Claim.bare(hyponym, hypernym));
  }

  /** The term's claims whose hypernyms are allowed. */
  public List<Claim> of(int term) {
    Collection<Claim> found = find(term).values();
    return found.isEmpty() ? List.of() : found.stream().filter(this::isAllowed).toList();
  }

  private Map<Integer, Claim> find(int term) {
    Map<Integer, Claim> claims = new TreeMap<>();
    List<Evidence> evidence = graph.evidence(term);
    for (int start = 0, end = 0; start < evidence.size(); start = end) {
      int hypernym = evidence.get(start).hypernym();
      int origins = 0;
      for (; end < evidence.size() && evidence.get(end).hypernym() == hypernym; end++) {
        origins |= Origin.ofPattern(evidence.get(end).pattern()).bit();
      }
      claims.put(hypernym, new Claim(term, hypernym, origins, evidence.subList(start, end), 0));
    }
    for (Claim claim : List.copyOf(claims.values())) {
      if (claim.has(Origin.DEFINITION)) {
        wordHeads(claim.hypernym())
            .forEach(head -> add(claims, term, head, Origin.DEFINITION_HEAD));
      }
    }
    Links categories = graph.links(Relation.CATEGORY, term);
    for (int i = 0; i < categories.size(); i++) {
      add(claims, term, categories.target(i), Origin.CATEGORY);
      wordHeads(categories.target(i))
          .forEach(head -> add(claims, term, head, Origin.CATEGORY_HEAD));
    }
    Links seeds = graph.links(Relation.SEED, term);
    for (int i = 0; i < seeds.size(); i++) {
      add(claims, term, seeds.target(i), Origin.SEED);
    }
    int[] own = heads.get(term);
    for (int i = 0; i < own.length; i++) {
      add(claims, term, own[i], i < wordHeadCount(term) ? Origin.HEAD : Origin.ENDING);
    }
    form(term).implied().forEach(name -> add(claims, term, graph.intern(name), Origin.IMPLIED));
    return claims;
  }

  /** The heads that start at a word boundary, longest first. */
  IntStream wordHeads(int term) {
    return Arrays.stream(heads.get(term), 0, wordHeadCount(term));
  }

  private int wordHeadCount(int term) {
    Form form = form(term);
    return Math.max(0, heads.get(term).length - (form.heads().size() - form.wordHeads()));
  }

  private static void add(Map<Integer, Claim> claims, int term, int hypernym, Origin origin) {
    claims.put(hypernym, claims.getOrDefault(hypernym, Claim.bare(term, hypernym)).with(origin));
  }
}
