package hyper.procedures.read;

import hyper.core.graph.Evidence;
import hyper.core.text.Language;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Embeddings;
import hyper.procedures.store.LoadSet;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.StoredLexicon;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * What one language's nodes and relationships count as. Both views read through it, and so agree.
 */
record GraphSource(TermIndex index, LoadSet committed, Embeddings embeddings) {

  GraphSource(TermIndex index, LoadSet committed) {
    this(index, committed, new Embeddings(index.store().tx()));
  }

  Mapping mapping() {
    return index.store().mapping();
  }

  /** The language with the user's own patterns and stop words. */
  Language language() {
    return StoredLexicon.of(index.store(), index.lang()).language();
  }

  /** Whether a committed load names the node's term, or the user made the node. */
  boolean isNamed(Node node) {
    return committed.containsAny(LoadSet.naming(node));
  }

  /** Whether the node puts its term in the dictionary, as one with a text does. */
  boolean isListed(Node node) {
    return committed.containsAny(LoadSet.listing(node)) || index.hasText(node);
  }

  float @Nullable [] vector(Node node) {
    return node.hasLabel(mapping().term())
        ? embeddings.read(node, committed)
        : index.ownVector(node);
  }

  /** An is-a relationship, unless it belongs to a load that does not count. */
  @Nullable StoredEdge edge(Relationship isA, Origin origin) {
    return origin.isResult() || committed.owns(isA) ? StoredEdge.of(mapping(), isA, origin) : null;
  }

  static List<Evidence> evidence(Relationship relationship, int hypernym) {
    List<String> patterns = Values.texts(relationship, Property.PATTERNS);
    float[] counts = Values.floats(relationship, Property.COUNTS);
    List<Evidence> evidence = new ArrayList<>(patterns.size());
    for (int i = 0; i < patterns.size(); i++) {
      evidence.add(new Evidence(hypernym, patterns.get(i), i < counts.length ? counts[i] : 1));
    }
    return evidence;
  }
}
