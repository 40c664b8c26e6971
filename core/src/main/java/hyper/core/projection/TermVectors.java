package hyper.core.projection;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.projection.TermVector.Source;
import hyper.core.text.Form;
import hyper.core.text.Title;
import hyper.core.text.Word;
import hyper.core.vectors.Kernels;
import java.util.List;
import java.util.stream.Stream;

/**
 * The vectors of a graph's terms. A term without one borrows, in this order, from its name without
 * the qualifier, its longest head that starts at a word, the mean of its words, or a head that
 * splits its last word. Thread-safe if the graph is.
 */
public final class TermVectors {
  private final EvidenceGraph graph;
  private final VectorSpace space;
  private final TermCache<TermVector> own;
  private final TermCache<TermVector> all;

  public TermVectors(EvidenceGraph graph, VectorSpace space) {
    this.graph = graph;
    this.space = space;
    own = new TermCache<>(graph, this::placed);
    all = new TermCache<>(graph, term -> own.get(term).isPresent() ? own.get(term) : borrow(term));
  }

  /** The term's vector, its own or borrowed, or else {@link TermVector#NONE}. */
  public TermVector of(int term) {
    return space.isEmpty() ? TermVector.NONE : all.get(term);
  }

  private TermVector placed(int term) {
    float[] embedding = graph.vector(term);
    if (embedding == null) {
      return TermVector.NONE;
    }
    float[] vector = space.place(graph.name(term), embedding);
    // An embedding of zeros, which models give to unknown words, or with a NaN says nothing.
    return Kernels.dot(embedding, embedding) > 0 && Kernels.dot(vector, vector) > 0
        ? new TermVector(vector, Source.OWN, List.of())
        : TermVector.NONE;
  }

  private TermVector borrow(int term) {
    Form form = graph.form(term);
    List<String> heads = form.heads();
    TermVector vector = TermVector.NONE;
    if (form.qualified()) {
      vector = mean(Source.NAME, lenders(Stream.of(Title.of(graph.name(term)).name())));
    }
    if (!vector.isPresent()) {
      vector = mean(Source.HEAD, lenders(heads.stream().limit(form.wordHeads())).limit(1));
    }
    if (!vector.isPresent()) {
      Stream<Word> words =
          graph.language().phrase(graph.name(term)).words().stream()
              .filter(TermVectors::hasMeaning);
      vector = mean(Source.PARTS, lenders(words.map(Word::text)));
    }
    if (!vector.isPresent()) {
      vector = mean(Source.HEAD, lenders(heads.stream().skip(form.wordHeads())).limit(1));
    }
    return vector;
  }

  private static boolean hasMeaning(Word word) {
    return word.tag() != Word.Tag.FUNCTION && word.tag() != Word.Tag.PUNCTUATION;
  }

  private Stream<Integer> lenders(Stream<String> names) {
    return names
        .map(name -> graph.find(graph.language().key(name)))
        .filter(term -> term != EvidenceGraph.ABSENT && own.get(term).isPresent());
  }

  private TermVector mean(Source source, Stream<Integer> found) {
    List<Integer> lenders = found.toList();
    if (lenders.isEmpty()) {
      return TermVector.NONE;
    }
    float[][] vectors = lenders.stream().map(t -> own.get(t).values()).toArray(float[][]::new);
    return new TermVector(
        vectors.length == 1 ? vectors[0] : Kernels.normalize(Matrices.mean(vectors)),
        source,
        lenders.stream().map(graph::name).toList());
  }
}
