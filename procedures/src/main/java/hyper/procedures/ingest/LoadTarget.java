package hyper.procedures.ingest;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import hyper.procedures.store.Load;
import hyper.procedures.store.LoadWriters;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Revision;
import hyper.procedures.store.Root;
import hyper.procedures.store.Source;
import hyper.procedures.store.Store;
import java.util.Optional;
import org.neo4j.graphdb.Transaction;

/** Where one call's rows go: a language and a load, and the writers that take them there. */
public record LoadTarget(LoadWriters writers, Language language) {
  /** Rows outside any source, which count as soon as the caller's transaction commits. */
  public static LoadTarget direct(Store store, String lang) {
    Root.lock(store.tx());
    Revision.EVIDENCE.next(store.tx(), store.mapping(), lang);
    return new LoadTarget(new LoadWriters(store, Load.DIRECT, 1), Languages.of(lang));
  }

  /** Rows of an open load, in the caller's transaction. */
  public static LoadTarget within(Store store, long id, Optional<String> lang) {
    Root.lock(store.tx());
    return inTransactions(store, id, lang, 1);
  }

  /**
   * Rows of an open load, which so many threads write in transactions of their own. A language, if
   * one is given, must be the load's.
   */
  public static LoadTarget inTransactions(
      Store store, long id, Optional<String> lang, int threads) {
    Load load = Load.open(store.tx(), id);
    if (!load.source().space().equals(store.mapping().space())) {
      throw new HyperException(
          "Load "
              + id
              + " was begun for another graph: give the 'profile' that hyper.source.begin had.");
    }
    String own = load.source().lang();
    if (!lang.orElse(own).equals(own)) {
      throw new HyperException("Load " + id + " is in '" + own + "': leave out 'lang'.");
    }
    return new LoadTarget(new LoadWriters(store, id, threads), Languages.of(own));
  }

  public String lang() {
    return language.code();
  }

  /** The caller's transaction. */
  Transaction tx() {
    return writers.store().tx();
  }

  Mapping mapping() {
    return writers.store().mapping();
  }

  long id() {
    return writers.load();
  }

  boolean isDirect() {
    return id() == Load.DIRECT;
  }

  /** Adds to the load's count of rows. */
  void count(int rows) {
    if (!isDirect()) {
      writers.store().change(tx -> Load.open(tx, id()).addRows(rows));
    }
  }

  /** The length of the vectors here, which the first to be offered settles. */
  int dimensions(int offered) {
    return isDirect()
        ? offered
        : writers.store().write(tx -> Load.open(tx, id()).dimensions(offered));
  }

  /** The load, or else the one of a committed source with this name, for rows that need a node. */
  Load loadOr(String source) {
    return isDirect()
        ? Load.standing(tx(), new Source(source, lang(), source, mapping().space()))
        : Load.open(tx(), id());
  }
}
