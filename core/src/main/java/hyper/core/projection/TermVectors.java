package hyper.core.projection;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.TermCache;
import hyper.core.projection.TermVector.Source;
import hyper.core.text.Form;
import hyper.core.text.Title;
import hyper.core.text.Word;
import hyper.core.vectors.Kernels;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
  private final TermCache<Supplier<TermVector>> borrowed;

  public TermVectors(EvidenceGraph graph, VectorSpace space) {
    this.graph = graph;
    this.space = space;
    own = new TermCache<>(graph, term -> own(graph, space, term));
    borrowed = new TermCache<>(graph, this::borrow);
  }

  /** The term's vector, its own or borrowed, or else {@link TermVector#NONE}. */
  public TermVector of(int term) {
    if (space.isEmpty()) {
      return TermVector.NONE;
    }
    TermVector vector = own.get(term);
    return vector.isPresent() ? vector : borrowed.get(term).get();
  }

  /** The term's own vector in the space, or else {@link TermVector#NONE}. It is not kept. */
  public static TermVector own(EvidenceGraph graph, VectorSpace space, int term) {
    float[] embedding = graph.vector(term);
    if (embedding == null || space.isEmpty()) {
      return TermVector.NONE;
    }
    float[] vector = space.place(graph.name(term), embedding);
    // An embedding of zeros, which models give to unknown words, or with a NaN says nothing.
    return Kernels.dot(embedding, embedding) > 0 && Kernels.dot(vector, vector) > 0
        ? new TermVector(vector, Source.OWN, List.of())
        : TermVector.NONE;
  }

  private Supplier<TermVector> borrow(int term) {
    Form form = graph.form(term);
    List<String> heads = form.heads();
    Stream<String> bare =
        form.qualified() ? Stream.of(Title.of(graph.name(term)).name()) : Stream.empty();
    return mean(Source.NAME, lenders(bare))
        .or(() -> mean(Source.HEAD, lenders(heads.stream().limit(form.wordHeads())).limit(1)))
        .or(() -> mean(Source.PARTS, lenders(words(term))))
        .or(() -> mean(Source.HEAD, lenders(heads.stream().skip(form.wordHeads())).limit(1)))
        .orElse(() -> TermVector.NONE);
  }

  private Stream<String> words(int term) {
    return graph.language().phrase(graph.name(term)).words().stream()
        .filter(TermVectors::hasMeaning)
        .map(Word::text);
  }

  private static boolean hasMeaning(Word word) {
    return word.tag() != Word.Tag.FUNCTION && word.tag() != Word.Tag.PUNCTUATION;
  }

  private Stream<Integer> lenders(Stream<String> names) {
    return names
        .map(name -> graph.find(graph.language().key(name)))
        .filter(term -> term != EvidenceGraph.ABSENT && own.get(term).isPresent());
  }

  /** A mean is worked out whenever it is asked for: kept, the means would fill a large heap. */
  private Optional<Supplier<TermVector>> mean(Source source, Stream<Integer> found) {
    List<Integer> lenders = found.toList();
    if (lenders.isEmpty()) {
      return Optional.empty();
    }
    float[][] vectors = lenders.stream().map(t -> own.get(t).values()).toArray(float[][]::new);
    List<String> names = List.copyOf(lenders.stream().map(graph::name).toList());
    return Optional.of(
        () ->
            new TermVector(
                vectors.length == 1 ? vectors[0] : Kernels.normalize(Matrices.mean(vectors)),
                source,
                names));
  }
}
