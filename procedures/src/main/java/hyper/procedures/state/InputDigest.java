package hyper.procedures.state;

import hyper.core.ContentHash;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.Load;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Store;

/** A digest of all that a language's models are trained on, by which to tell that one is stale. */
public final class InputDigest {
  private InputDigest() {}

  /** Of Hyper's own graph model it covers what procedures wrote, and not changes made by hand. */
  public static long of(TermIndex index) {
    return withLoads(index, Revision.values()) + index.digest();
  }

  /** A digest of what was loaded, without the decisions. */
  static long ofLoads(TermIndex index) {
    return withLoads(index, Revision.EVIDENCE);
  }

  private static long withLoads(TermIndex index, Revision... revisions) {
    Store store = index.store();
    ContentHash digest = new ContentHash();
    for (Load load : Load.all(store.tx())) {
      if (load.counts(index.lang()) && load.source().space().equals(store.mapping().space())) {
        digest.add("load " + load.id());
      }
    }
    for (Revision revision : revisions) {
      digest.add(Long.toString(revision.read(store.tx(), store.mapping(), index.lang())));
    }
    return digest.finish();
  }
}
