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
public final class CandidateFinder {
  /** Of a long compound's heads, the longest are barely shorter names for the same thing. */
  private static final int MAX_HEADS = 4;

  private final EvidenceGraph graph;

  private final TermCache<int[]> heads;
  private final TermCache<Boolean> stopWords;
  private final TermCache<Boolean> classesOfClasses;

  public CandidateFinder(EvidenceGraph graph) {
    this.graph = graph;

    stopWords = new TermCache<>(graph, term -> graph.language().isStopWord(graph.key(term)));
    classesOfClasses = new TermCache<>(graph, graph::isClassOfClasses);
    heads =
        new TermCache<>(
            graph, term -> heads(form(term)).stream().mapToInt(graph::intern).toArray());
  }

  /** Gives every head a number, so that threads which look for candidates only read the graph. */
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
   * Whether a term could be a class at all: it is no stop word, and it is a noun phrase unless a
   * category or a seed gives it.
   */
  public boolean isAllowed(CandidatePair pair) {
    int hypernym = pair.hypernym();
    return hypernym != pair.hyponym()
        && !stopWords.get(hypernym)
        && (form(hypernym).nounPhrase()
            || pair.has(CandidateOrigin.CATEGORY)
            || pair.has(CandidateOrigin.SEED));
  }

  /** What the hyponym's own data says for any one pair. */
  public CandidatePair about(int hyponym, int hypernym) {
    return find(hyponym).getOrDefault(hypernym, CandidatePair.bare(hyponym, hypernym));
  }

  /** The term's own candidates whose hypernyms are allowed. */
  public List<CandidatePair> of(int term) {
    Collection<CandidatePair> pairs = find(term).values();
    return pairs.isEmpty() ? List.of() : pairs.stream().filter(this::isAllowed).toList();
  }

  private Map<Integer, CandidatePair> find(int term) {
    Map<Integer, CandidatePair> found = new TreeMap<>();
    List<Evidence> evidence = graph.evidence(term);
    for (int start = 0, end = 0; start < evidence.size(); start = end) {
      int hypernym = evidence.get(start).hypernym();
      int origins = 0;
      for (; end < evidence.size() && evidence.get(end).hypernym() == hypernym; end++) {
        origins |= CandidateOrigin.ofPattern(evidence.get(end).pattern()).bit();
      }
      found.put(
          hypernym, new CandidatePair(term, hypernym, origins, evidence.subList(start, end), 0));
    }
    for (CandidatePair pair : List.copyOf(found.values())) {
      if (pair.has(CandidateOrigin.DEFINITION)) {
        wordHeads(pair.hypernym())
            .forEach(head -> add(found, term, head, CandidateOrigin.DEFINITION_HEAD));
      }
    }
    Links categories = graph.links(Relation.CATEGORY, term);
    for (int i = 0; i < categories.size(); i++) {
      add(found, term, categories.target(i), CandidateOrigin.CATEGORY);
      wordHeads(categories.target(i))
          .forEach(head -> add(found, term, head, CandidateOrigin.CATEGORY_HEAD));
    }
    Links seeds = graph.links(Relation.SEED, term);
    for (int i = 0; i < seeds.size(); i++) {
      add(found, term, seeds.target(i), CandidateOrigin.SEED);
    }
    int[] own = heads.get(term);
    for (int i = 0; i < own.length; i++) {
      add(
          found,
          term,
          own[i],
          i < wordHeadCount(term) ? CandidateOrigin.HEAD : CandidateOrigin.ENDING);
    }
    form(term)
        .implied()
        .forEach(name -> add(found, term, graph.intern(name), CandidateOrigin.IMPLIED));
    return found;
  }

  /** The heads that start at a word boundary, longest first. */
  IntStream wordHeads(int term) {
    return Arrays.stream(heads.get(term), 0, wordHeadCount(term));
  }

  private int wordHeadCount(int term) {
    Form form = form(term);
    return Math.max(0, heads.get(term).length - (form.heads().size() - form.wordHeads()));
  }

  private static void add(
      Map<Integer, CandidatePair> found, int term, int hypernym, CandidateOrigin origin) {
    found.put(
        hypernym, found.getOrDefault(hypernym, CandidatePair.bare(term, hypernym)).with(origin));
  }
}
