package hyper.procedures.models;

import com.carrotsearch.hppc.BitMixer;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.UserGraph;
import hyper.procedures.sources.Load;
import hyper.procedures.sources.Source;
import java.util.Arrays;
import org.neo4j.graphdb.RelationshipType;

/** A digest of all that a language's models are trained on, by which to tell that one is stale. */
public final class Inputs {
  private Inputs() {}

  /** Of Hyper's own graph model it covers what procedures wrote, and not changes made by hand. */
  public static long of(Store store, String lang) {
    Mapping mapping = store.mapping();
    Digest digest = new Digest();
    for (Load load : Load.all(store.tx())) {
      Source source = load.source();
      if (load.state() == Load.State.COMMITTED
          && source.lang().equals(lang)
          && source.space().equals(mapping.space())) {
        digest.add("load " + load.id());
      }
    }
    for (Revision revision : Revision.values()) {
      digest.add(Long.toString(revision.read(store.tx(), mapping, lang)));
    }
    return digest.finish() + mapping.user().map(user -> of(store, user)).orElse(0L);
  }

  /** A sum, so that neither the order of the nodes nor their ids count. */
  private static long of(Store store, UserGraph user) {
    Directory directory = store.directory().orElseThrow();
    long[] sum = {0};
    for (String key : directory.keys()) {
      for (Directory.Member member : directory.members(key)) {
        int vector =
            user.embeddingProperty()
                .flatMap(any -> Ids.node(store.tx(), member.node()))
                .map(user::vector)
                .map(Arrays::hashCode)
                .orElse(0);
        sum[0] += hash(member.name().hashCode(), vector);
      }
    }
    for (String type : user.types()) {
      store.scan(
          store.tx().findRelationships(RelationshipType.withName(type)),
          link ->
              directory
                  .member(Ids.start(link))
                  .ifPresent(
                      from ->
                          directory
                              .member(Ids.end(link))
                              .ifPresent(
                                  to ->
                                      sum[0] += hash(from.key().hashCode(), to.key().hashCode()))));
    }
    return sum[0];
  }

  private static long hash(int first, int second) {
    return BitMixer.mix64(((long) first << Integer.SIZE) + second);
  }
}
