package hyper.procedures.store;

import java.util.Locale;
import org.neo4j.graphdb.Transaction;

/** How often one kind of input to one language of one mapping has changed. */
public enum Revision {
  /** Rows outside any source, and mined text. */
  EVIDENCE,
  DECISIONS;

  public long read(Transaction tx, Mapping mapping, String lang) {
    return Root.read(tx, property(mapping, lang));
  }

  /** Counts a change. The transaction must hold Hyper's lock. */
  public void next(Transaction tx, Mapping mapping, String lang) {
    Root.next(tx, property(mapping, lang));
  }

  /** Takes over the count that an earlier format kept under another partition's name. */
  public void moveFrom(Transaction tx, String partition, Mapping mapping, String lang) {
    Root.rename(tx, name().toLowerCase(Locale.ROOT) + "." + partition, property(mapping, lang));
  }

  /** Drops the count of a mapping that is removed. */
  public void forget(Transaction tx, Mapping mapping, String lang) {
    Root.forget(tx, property(mapping, lang));
  }

  private String property(Mapping mapping, String lang) {
    return name().toLowerCase(Locale.ROOT) + "." + mapping.partition(lang);
  }
}
