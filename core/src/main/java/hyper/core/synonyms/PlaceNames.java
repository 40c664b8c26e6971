package hyper.core.synonyms;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.EvidenceGraph;
import hyper.core.text.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells whether a name is a place's name plus the word for its rank: 昆明市, モナコ公国. */
final class PlaceNames {
  private final ArrayGraph graph;

  /** The keys of the backbone's words for countries and administrative divisions. */
  private final Set<String> ranks = new HashSet<>();

  PlaceNames(Meanings meanings) {
    graph = meanings.graph();
    Backbone backbone = Backbone.shipped();
    List<Concept> tops =
        Stream.of("country", "administrative division")
            .map(id -> backbone.find(id).orElseThrow())
            .toList();
    backbone.concepts().stream()
        .filter(concept -> tops.stream().anyMatch(concept::isA))
        .flatMap(concept -> meanings.names().synonyms(concept).stream())
        .forEach(name -> ranks.add(graph.language().key(name)));
  }

  /** Whether the second term is the first with a rank, and the graph has it with no other rank. */
  boolean isFullName(int place, int full) {
    String name = graph.key(place);
    String fullName = graph.key(full);
    return name.length() > 1
        && fullName.startsWith(name)
        && ranks.contains(fullName.substring(name.length()))
        && graph.form(place).lastTag() == Word.Tag.PLACE
        && ranks.stream().filter(rank -> graph.find(name + rank) != EvidenceGraph.ABSENT).count()
            == 1;
  }
}
