package hyper.procedures.store;

import org.neo4j.graphdb.Transaction;
import org.neo4j.kernel.impl.coreapi.InternalTransaction;

/** The one question that Hyper puts to Neo4j's kernel, since the public API cannot answer it. */
public final class Uncommitted {
  private Uncommitted() {}

  /** Whether the transaction has changed nothing. */
  public static boolean isNone(Transaction tx) {
    return !((InternalTransaction) tx).kernelTransaction().dataRead().transactionStateHasChanges();
  }
}
