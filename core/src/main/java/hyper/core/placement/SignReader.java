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
import hyper.core.scoring.Scorer;
import hyper.core.text.Form;
import hyper.core.text.Title;
import hyper.core.text.Word;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Reads the {@link Signs} of a term's kind from its name and its neighbours. */
final class SignReader {
  private static final int NEIGHBOURS = 20;
  private static final int LONG_NAME = 6;

  /** The votes of so many placed neighbours count in full. */
  private static final float ENOUGH_NEIGHBOURS = 4;

  /** Hypernyms vote with the logarithms of their odds, up to this in all. */
  private static final double MOST_FROM_HYPERNYMS = 5;

  private static final Map<Word.Tag, String> TAGGED =
      Map.of(
          Word.Tag.PERSON, "person",
          Word.Tag.PLACE, "place",
          Word.Tag.ORGANIZATION, "organisation");

  private final EvidenceGraph graph;
  private final ConceptNames names;
  private final TermVectors vectors;
  private final IntFunction<Placement> placed;

  SignReader(EvidenceGraph graph, TermVectors vectors, IntFunction<Placement> placed) {
    this.graph = graph;
    this.vectors = vectors;
    this.placed = placed;
    names = Backbone.shipped().names(graph.language());
  }

  /** The signs of a term that has these scored candidates. */
  Signs read(int term, Links hypernyms) {
    Signs.Ballot ballot = new Signs.Ballot();
    voteByHypernyms(term, hypernyms, ballot);
    voteByName(term, ballot);
    voteByNeighbours(Voter.SIMILAR, graph.links(Relation.SIMILAR, term), ballot);
    voteByNeighbours(Voter.CO_HYPONYM, graph.links(Relation.CO_HYPONYM, term), ballot);
    voteByNeighbours(Voter.LINK, graph.links(Relation.LINK_TARGET, term), ballot);
    TermVector vector = graph.vector(term) == null ? TermVector.NONE : vectors.of(term);
    return new Signs(ballot.votes(), traits(term), vector.values());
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
    Optional.ofNullable(TAGGED.get(form.lastTag()))
        .flatMap(Backbone.shipped()::find)
        .ifPresent(concept -> ballot.add(List.of(concept), 1));
    ballot.cast(Voter.NAME_TAG, 1);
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
    return List.of(
        "any",
        "shape " + shape,
        "tags " + form.firstTag() + " " + form.lastTag() + " " + Math.min(3, form.words()),
        "type " + form.type() + " " + form.basis(),
        "first " + start(name, 1) + " " + shape,
        "start " + start(name, 2),
        "last " + form.ending(),
        "last " + form.ending() + " " + form.lastTag(),
        "end " + end(name, 2),
        "word " + form.lastWord());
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
