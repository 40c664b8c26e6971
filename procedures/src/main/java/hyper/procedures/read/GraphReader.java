package hyper.procedures.read;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Evidence;
import hyper.core.graph.Relation;
import hyper.core.text.Language;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.sources.LoadSet;
import hyper.procedures.sources.UserLexicon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Reads one language into arrays: one scan of the terms, and one of each relationship type. */
public final class GraphReader {
  /** What to read besides the terms. */
  public enum Part {
    VECTORS,
    /** Categories, similarity, link labels, co-hyponyms, evidence, seeds and accepted pairs. */
    EVIDENCE,
    REJECTIONS
  }

  private final Store store;
  private final Mapping mapping;
  private final Language language;
  private final LoadSet committed;
  private final StoredLinks links;
  private final Merges merges;
  private final Set<Part> parts;
  private final ArrayGraph.Builder builder;
  private final LongIntHashMap handles = new LongIntHashMap();
  private final LongArrayList nodes = new LongArrayList();
  private final List<String> keys = new ArrayList<>();
  private final LongObjectHashMap<TermNode> unnamed = new LongObjectHashMap<>();
  private final Map<Node, TermNode> merged = new HashMap<>();
  private final LongLongHashMap survivors = new LongLongHashMap();
  private final Set<Names> carried = new HashSet<>();
  private final Set<Names> heldOut = new HashSet<>();
  private final Set<Names> labelled = new HashSet<>();

  private GraphReader(Store store, String lang, Set<Part> parts) {
    this.store = store;
    this.parts = parts;
    mapping = store.mapping();
    language = UserLexicon.of(store, lang).language();
    committed = LoadSet.committed(store.tx(), lang);
    links = new StoredLinks(mapping, committed);
    merges = new Merges(store);
    builder = ArrayGraph.builder(language);
  }

  public static Snapshot read(Store store, String lang, Set<Part> parts, Overlay overlay) {
    return Reading.consistently(
        store, List.of(lang), () -> new GraphReader(store, lang, parts).read(overlay));
  }

  private Snapshot read(Overlay overlay) {
    long othersWrites = store.othersWrites(store.tx());
    overlay.heldOut().forEach(pair -> heldOut.add(pair.keys(language)));
    overlay.accepted().forEach(pair -> labelled.add(pair.keys(language)));
    overlay.rejected().forEach(pair -> labelled.add(pair.keys(language)));
    store.scan(
        store.tx().findNodes(mapping.term()),
        node ->
            TermNode.of(node, mapping, language, committed)
                .ifPresent(term -> readTerm(node, term)));
    store.directory().ifPresent(this::readUsers);
    merged.forEach(this::readMerged);
    if (parts.contains(Part.EVIDENCE)) {
      readLinks(Relation.CATEGORY);
      readLinks(Relation.SIMILAR);
      readLinks(Relation.LINK_TARGET);
      readLinks(Relation.CO_HYPONYM);
      readLinks(Relation.SEED);
      scan(this::readEvidence, mapping.evidence());
    }
    if (parts.contains(Part.REJECTIONS)) {
      readLinks(Relation.REJECTED);
      new Rejections(store, merges, committed).forEachByRule(this::readRuledOut);
    }
    label(Relation.ACCEPTED, overlay.accepted());
    label(Relation.REJECTED, overlay.rejected());
    return new Snapshot(
        builder.build(), nodes.toArray(), unnamed, survivors, carried, othersWrites);
  }

  private void readUsers(Directory directory) {
    for (String key : directory.keys()) {
      store.check();
      List<Directory.Member> members = directory.members(key);
      if (directory.meant(key).isEmpty()) {
        // The graph finds the first term under a key, and that must be none of the namesakes.
        merges
            .twins()
            .own(key)
            .map(Ids::of)
            .filter(this::isTerm)
            .ifPresentOrElse(
                this::handle,
                () -> add(new TermNode(Snapshot.NO_NODE, members.get(0).name(), key, false)));
      }
      for (Directory.Member member : members) {
        Ids.node(store.tx(), member.node())
            .ifPresent(node -> Ids.unlessDeleted(() -> readTerm(node, TermNode.of(member))));
      }
    }
  }

  private void readTerm(Node node, TermNode term) {
    if (!merges.survivor(node).equals(node)) {
      merged.put(node, term);
      return;
    }
    if (!term.named()) {
      unnamed.put(term.id(), term);
      return;
    }
    describe(add(term), List.of(node));
  }

  /** From here on, the node's relationships count for the term that it was merged into. */
  private void readMerged(Node node, TermNode term) {
    long survivor = Ids.of(merges.survivor(node));
    if (isTerm(survivor)) {
      int handle = handle(survivor);
      handles.put(term.id(), handle);
      survivors.put(term.id(), survivor);
      if (merges.isMerged(node) && !merges.twins().isNamesake(node)) {
        builder.alias(term.key(), handle);
      }
      describe(handle, merges.group(node));
    }
  }

  private void readRuledOut(Node member, Node category) {
    if (isTerm(Ids.of(member)) && isTerm(Ids.of(category))) {
      int from = handle(Ids.of(member));
      int to = handle(Ids.of(category));
      if (!isHidden(Relation.REJECTED, from, to)) {
        builder.link(Relation.REJECTED, from, to, 1);
      }
    }
  }

  /** Notes a seed or an accepted pair that only the nodes of merged terms hold. */
  private void noteCarried(Relationship isA, int from, int to) {
    if ((survivors.containsKey(Ids.start(isA)) || survivors.containsKey(Ids.end(isA)))
        && Terms.between(
                merges.survivor(isA.getStartNode()),
                Direction.OUTGOING,
                mapping.isA(),
                merges.survivor(isA.getEndNode()))
            .stream()
            .allMatch(other -> links.meaning(Relation.SEED, other).isEmpty())) {
      carried.add(new Names(keys.get(from), keys.get(to)));
    }
  }

  private void describe(int handle, List<Node> group) {
    if (links.isListed(group)) {
      builder.listed(handle);
    }
    float[] vector = parts.contains(Part.VECTORS) ? links.vector(group) : null;
    if (vector != null) {
      builder.vector(handle, vector);
    }
  }

  private void readLinks(Relation scanned) {
    scan(
        relationship -> {
          Relation relation = links.meaning(scanned, relationship).orElse(null);
          if (relation != null) {
            int from = handle(Ids.start(relationship));
            int to = handle(Ids.end(relationship));
            if (scanned == Relation.SEED) {
              noteCarried(relationship, from, to);
            }
            if (!isHidden(relation, from, to)) {
              builder.link(relation, from, to, links.value(relation, relationship));
            }
          }
        },
        links.types(scanned));
  }

  private void readEvidence(Relationship relationship) {
    if (committed.owns(relationship)) {
      List<Evidence> evidence = StoredLinks.evidence(relationship, handle(Ids.end(relationship)));
      for (long subject : merges.twins().subjects(relationship)) {
        if (isTerm(subject)) {
          evidence.forEach(
              found ->
                  builder.evidence(
                      handle(subject), found.hypernym(), found.pattern(), found.count()));
        }
      }
    }
  }

  private boolean isHidden(Relation relation, int from, int to) {
    boolean decision = relation == Relation.ACCEPTED || relation == Relation.REJECTED;
    if (!decision && relation != Relation.SEED) {
      return false;
    }
    Names pair = new Names(keys.get(from), keys.get(to));
    return heldOut.contains(pair) || (decision && labelled.contains(pair));
  }

  private void label(Relation relation, List<Names> pairs) {
    for (Names pair : pairs) {
      if (!heldOut.contains(pair.keys(language))) {
        builder.link(relation, builder.term(pair.hyponym()), builder.term(pair.hypernym()), 1);
      }
    }
  }

  private void scan(Consumer<Relationship> visitor, RelationshipType... types) {
    for (RelationshipType type : types) {
      store.scan(
          store.tx().findRelationships(type),
          relationship -> {
            if (isTerm(Ids.start(relationship)) && isTerm(Ids.end(relationship))) {
              visitor.accept(relationship);
            }
          });
    }
  }

  private boolean isTerm(long node) {
    return handles.containsKey(node) || unnamed.containsKey(node);
  }

  /** A relationship that a user made by hand counts even at a term that no load names. */
  private int handle(long node) {
    int handle = handles.getOrDefault(node, -1);
    return handle < 0 ? add(unnamed.remove(node)) : handle;
  }

  private int add(TermNode term) {
    int handle = builder.add(term.name(), term.key());
    handles.put(term.id(), handle);
    nodes.add(term.id());
    keys.add(term.key());
    return handle;
  }
}
