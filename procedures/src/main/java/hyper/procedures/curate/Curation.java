package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.read.Reading;
import hyper.procedures.sources.Load;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.neo4j.graphdb.Node;

/** One ruling that a curator calls for, in the language of its terms. */
public record Curation(Store store, Optional<String> lang) {
  /** What a call did, and how many ISA edges it changed, closure included. */
  public record Outcome(
      String hyponym,
      String hypernym,
      String outcome,
      long created,
      long updated,
      long deleted,
      String lang) {}

  /** Only an accepted pair may name a new term: otherwise that is surely a slip. */
  public Outcome rule(Decision decision) {
    String chosen =
        language(
            decision.hyponym(), decision.hypernym(), decision.answer() == Decision.Answer.ACCEPT);
    return outcome(
        decision.hyponym(),
        decision.hypernym(),
        chosen,
        Repair.after(
            store,
            chosen,
            curator ->
                curator.rule(decision) + (curator.newTerms() > 0 ? ", with a new term" : "")));
  }

  public Outcome undo(String hyponym, String hypernym) {
    String chosen = language(hyponym, hypernym, false);
    Repair.Done<String> done =
        Repair.after(store, chosen, curator -> curator.undo(hyponym, hypernym));
    store.write(tx -> forgetUnused(new Terms(tx, store.mapping(), chosen), hyponym, hypernym));
    return outcome(hyponym, hypernym, chosen, done);
  }

  /** A term that only the ruling named goes with it. */
  private static boolean forgetUnused(Terms terms, String... names) {
    for (String name : names) {
      Node node = terms.find(Languages.of(terms.lang()).key(name)).orElse(null);
      if (node != null
          && !node.hasRelationship()
          && node.getProperty(Property.NAMED_BY, null) instanceof long[] loads
          && Arrays.equals(loads, new long[] {Load.DIRECT})) {
        node.setProperty(Property.NAMED_BY, new long[0]);
        if (terms.isUnused(node)) {
          node.delete();
        } else {
          node.setProperty(Property.NAMED_BY, loads);
        }
      }
    }
    return true;
  }

  private static Outcome outcome(
      String hyponym, String hypernym, String lang, Repair.Done<String> done) {
    Touched edges = done.touched();
    return new Outcome(
        hyponym, hypernym, done.result(), edges.created, edges.updated, edges.deleted, lang);
  }

  private String language(String hyponym, String hypernym, boolean mayBeNew) {
    return Reading.consistently(store, List.of(), () -> choose(hyponym, hypernym, mayBeNew));
  }

  private String choose(String hyponym, String hypernym, boolean mayBeNew) {
    Lookup lookup = new Lookup(store, lang);
    List<DirectEdges> found = lookup.knowing(hyponym, hypernym);
    if (found.isEmpty()) {
      found =
          lookup.knowing(hypernym).stream()
              .filter(edges -> mayBeNew || Curator.ending(edges.graph(), hyponym).isPresent())
              .toList();
    }
    if (found.isEmpty()) {
      found = mayBeNew ? lookup.require(hyponym) : lookup.require(hypernym, hyponym);
    }
    if (found.size() == 1) {
      return found.get(0).lang();
    }
    List<DirectEdges> linking =
        found.stream().filter(edges -> areLinked(edges, hyponym, hypernym)).toList();
    if (linking.size() != 1) {
      throw new HyperException(
          "These terms are in several languages: add {lang: '%s'} or {lang: '%s'}."
              .formatted(found.get(0).lang(), found.get(1).lang()));
    }
    return linking.get(0).lang();
  }

  private static boolean areLinked(DirectEdges edges, String hyponym, String hypernym) {
    Optional<Integer> below = edges.find(hyponym);
    Optional<Integer> above = edges.find(hypernym);
    return below.isPresent()
        && above.isPresent()
        && (below.equals(above)
            || edges.isDecided(below.get(), above.get())
            || !edges.path(below.get(), above.get(), any -> true).isEmpty());
  }
}
