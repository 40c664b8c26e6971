package hyper.procedures.taxonomy;

import hyper.core.languages.Languages;
import hyper.core.settings.Spelling;
import hyper.procedures.identity.TermIndex;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.neo4j.graphdb.Node;

/** Finds the terms that a caller may have meant by a name that is none. */
final class NearNames {
  private static final int CANDIDATES = 300;
  private static final int SHOWN = 3;

  private record Near(String name, int distance, int links) {}

  private NearNames() {}

  /** The nearest in spelling, and of those the most used. */
  static List<String> of(List<TermIndex> languages, String name) {
    return languages.stream()
        .flatMap(index -> in(index, Languages.of(index.lang()).key(name)))
        .sorted(
            Comparator.comparingInt(Near::distance)
                .thenComparingInt(near -> -near.links)
                .thenComparing(Near::name))
        .map(Near::name)
        .distinct()
        .limit(SHOWN)
        .toList();
  }

  /** One slip leaves one half of a name intact, so only names with either half are compared. */
  private static Stream<Near> in(TermIndex index, String key) {
    int length = key.codePointCount(0, key.length());
    int middle = key.offsetByCodePoints(0, length / 2);
    int mostSlips = Math.max(1, length / 3);
    return Stream.of(key.substring(0, middle), key.substring(middle))
        .filter(half -> !half.isEmpty())
        .flatMap(half -> index.containing(half, length - 1, CANDIDATES).stream())
        .filter(term -> term.key().length() <= key.length() + mostSlips)
        .map(
            term ->
                new Near(
                    term.name(),
                    Spelling.distance(key, term.key()),
                    index.nodes(term).stream().mapToInt(Node::getDegree).sum()))
        .filter(near -> near.distance <= mostSlips);
  }
}
