package hyper.core.placement;

import hyper.core.backbone.Backbone;
import hyper.core.backbone.Concept;
import hyper.core.backbone.ConceptNames;
import hyper.core.backbone.Placement;
import hyper.core.fusion.learning.LogisticRegression;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import hyper.core.graph.Relation;
import hyper.core.placement.Signs.Voter;
import hyper.core.projection.TermVector;
import hyper.core.projection.TermVectors;
import hyper.core.projection.VectorSpace;
import hyper.core.scoring.Scorer;
import hyper.core.text.Form;
import hyper.core.text.Title;
import hyper.core.text.Word;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@link Signs} of a term's kind from its name and its neighbours. */
final class SignReader {
  private static final int NEIGHBOURS = 20;
  private static final int LONG_NAME = 6;
  private static final int SUFFIX_LETTERS = 5;

  /** The votes of so many placed neighbours count in full. */
  private static final float ENOUGH_NEIGHBOURS = 4;

  /** Hypernyms vote with the logarithms of their odds, up to this in all. */
  private static final double MOST_FROM_HYPERNYMS = 5;

  /** Parts a foreign name, whose first part is often a given name. */
  private static final Pattern PARTS = Pattern.compile("[・·]");

  private static final Pattern LOWER_CASE = Pattern.compile("[a-z0-9-]+");

  private static final Map<Word.Tag, List<Concept>> TAGGED =
      Map.of(
          Word.Tag.PERSON, concept("person"),
          Word.Tag.PLACE, concept("place"),
          Word.Tag.ORGANIZATION, concept("organisation"));

  private final EvidenceGraph graph;
  private final ConceptNames names;
  private final VectorSpace space;
  private final IntFunction<Placement> placed;

  SignReader(EvidenceGraph graph, VectorSpace space, IntFunction<Placement> placed) {
    this.graph = graph;
    this.space = space;
    this.placed = placed;
    names = Backbone.shipped().names(graph.language());
  }

  private static List<Concept> concept(String id) {
    return List.of(Backbone.shipped().find(id).orElseThrow());
  }

  /** The signs of a term that has these scored candidates. */
  Signs read(int term, Links hypernyms) {
    Signs.Ballot ballot = new Signs.Ballot();
    voteByHypernyms(term, hypernyms, ballot);
    voteByName(term, ballot);
    voteByNeighbours(Voter.SIMILAR, graph.links(Relation.SIMILAR, term), ballot);
    if (isName(term) && graph.form(term).words() == 1) {
      voteByTagsOfSimilar(term, ballot);
    }
    voteByNeighbours(Voter.CO_HYPONYM, graph.links(Relation.CO_HYPONYM, term), ballot);
    voteByNeighbours(Voter.LINK, graph.links(Relation.LINK_TARGET, term), ballot);
    voteByNeighbours(Voter.LINK, graph.links(Relation.LINK_LABEL, term), ballot);
    TermVector vector = TermVectors.own(graph, space, term);
    return new Signs(ballot.votes(), traits(term), vector.values(), sort(term));
  }

  private Signs.Sort sort(int term) {
    Form form = graph.form(term);
    if (placed.apply(term).members() > 0
        || graph.hasArticle(term)
        || graph.links(Relation.LINK_LABEL, term).size() > 0) {
      return Signs.Sort.FAMILIAR;
    }
    if (form.length() == 1
        || (!graph.language().hasSpaces() && LOWER_CASE.matcher(graph.name(term)).matches())) {
      return Signs.Sort.SCRAP;
    }
    return isName(term) ? Signs.Sort.FAMILIAR : Signs.Sort.PLAIN;
  }

  /** Whether the segmenter finds a proper noun in the term, or does not know its last word. */
  private boolean isName(int term) {
    return graph.form(term).proper() || graph.form(term).lastTag() == Word.Tag.UNKNOWN;
  }

  private void voteByHypernyms(int term, Links hypernyms, Signs.Ballot ballot) {
    for (int i = 0; i < hypernyms.size(); i++) {
      float doubt = Math.max(0.01f, 1 - hypernyms.value(i));
      ballot.add(placed.apply(hypernyms.target(i)).concepts(), (float) -Math.log(doubt));
    }
    ballot.cast(Voter.HYPERNYM, MOST_FROM_HYPERNYMS);
    for (int i = 0; i < hypernyms.size(); i++) {
      int hypernym = hypernyms.target(i);
      if (hypernyms.value(i) > Scorer.EVEN) {
        // The classifier reads the name too, so a head is half known already.
        double news =
            Statements.states(graph, term, hypernym)
                ? 1
                : Statements.isHead(graph, term, hypernym) ? 0.5 : 0;
        ballot.add(
            placed.apply(hypernym).concepts(),
            (float) (news * LogisticRegression.logOdds(hypernyms.value(i))));
      }
    }
    ballot.cast(Voter.LIKELY_HYPERNYM, MOST_FROM_HYPERNYMS);
  }

  private void voteByName(int term, Signs.Ballot ballot) {
    Form form = graph.form(term);
    Title title = Title.of(graph.name(term));
    String key = form.qualified() ? graph.language().key(title.name()) : graph.key(term);
    Optional<Concept> qualifier =
        form.qualified() ? names.mainSense(title.qualifier()) : Optional.empty();
    qualifier.ifPresent(concept -> ballot.add(List.of(concept), 1));
    List<String> endings = graph.language().possibleHeads(key);
    for (int i = 1; qualifier.isEmpty() && i < endings.size(); i++) {
      String ending = endings.get(i);
      Optional<Concept> concept = names.mainSense(ending, ending);
      if (concept.isPresent()) {
        // One character ends many words by chance.
        ballot.add(List.of(concept.get()), ending.length() == 1 ? 0.6f : 1);
        ballot.cast(ending.length() >= form.lastWord().length() ? Voter.HEAD : Voter.ENDING, 1);
        break;
      }
    }
    ballot.cast(Voter.HEAD, 1);
    ballot.add(tagged(term), 1);
    ballot.cast(Voter.NAME_TAG, 1);
  }

  /** The kind that the segmenter takes a term for, if any. */
  private List<Concept> tagged(int term) {
    return TAGGED.getOrDefault(graph.form(term).lastTag(), List.of());
  }

  private void voteByTagsOfSimilar(int term, Signs.Ballot ballot) {
    graph
        .links(Relation.SIMILAR, term)
        .strongest(NEIGHBOURS, 0, graph)
        .targets()
        .forEach(similar -> ballot.add(tagged(similar), 1f / NEIGHBOURS));
    ballot.cast(Voter.SIMILAR_TAG, 1);
  }

  private void voteByNeighbours(Voter voter, Links neighbours, Signs.Ballot ballot) {
    Links nearest = neighbours.strongest(NEIGHBOURS, 0, graph);
    for (int i = 0; i < nearest.size(); i++) {
      Placement neighbour = placed.apply(nearest.target(i));
      // A neighbour's guessed kind may itself rest on this term.
      ballot.add(neighbour.own().map(List::of).orElse(neighbour.classes()), 1 / ENOUGH_NEIGHBOURS);
    }
    ballot.cast(voter, 1);
  }

  private List<String> traits(int term) {
    Form form = graph.form(term);
    String key = graph.key(term);
    String name = form.qualified() ? Title.of(key).name() : key;
    String shape = form.script() + Math.min(LONG_NAME, form.length());
    Stream<String> outline =
        Stream.of(
            "any",
            "shape " + shape,
            "tags " + form.firstTag() + " " + form.lastTag() + " " + Math.min(3, form.words()),
            "type " + form.type() + " " + form.basis(),
            "first " + start(name, 1) + " " + shape,
            "start " + start(name, 2),
            "part " + PARTS.split(graph.name(term), 2)[0],
            "last " + form.ending(),
            "last " + form.ending() + " " + form.lastTag(),
            "end " + end(name, 2),
            "word " + form.lastWord());
    // 炖 (stew) makes a dish of a name that ends with a bird.
    Stream<String> inner =
        name.codePoints()
            .limit(Math.max(0, form.length() - 1))
            .filter(Character::isIdeographic)
            .distinct()
            .mapToObj(character -> "has " + Character.toString(character));
    return Stream.concat(outline, graph.language().hasSpaces() ? wordTraits(name) : inner).toList();
  }

  /** Letters say less than characters do: a given name, a suffix such as -ology, and each word. */
  private static Stream<String> wordTraits(String name) {
    List<String> words = List.of(name.split(" ", -1));
    return Stream.concat(
        Stream.of(
            "opens " + words.get(0) + " " + Math.min(2, words.size()),
            "suffix " + end(name, SUFFIX_LETTERS)),
        words.stream().limit(words.size() - 1L).skip(1).distinct().map(word -> "has " + word));
  }

  private static String start(String name, int characters) {
    int count = Math.min(characters, name.codePointCount(0, name.length()));
    return name.substring(0, name.offsetByCodePoints(0, count));
  }

  private static String end(String name, int characters) {
    int count = Math.min(characters, name.codePointCount(0, name.length()));
    return name.substring(name.offsetByCodePoints(name.length(), -count));
  }
}
