package hyper.procedures.api;

import hyper.core.HyperException;
import java.util.function.Supplier;
import org.neo4j.kernel.api.exceptions.Status;

/** A fault with a status, whose message Neo4j passes to the client without wrapping it. */
final class UserError extends RuntimeException implements Status.HasStatus {
  private static final long serialVersionUID = 1L;

  UserError(String message) {
    super(message, null, false, false);
  }

  static <T> T reporting(Supplier<T> work) {
    try {
      return work.get();
    } catch (HyperException e) {
      String message = String.valueOf(e.getMessage());
      // Neo4j 5 takes the message of a fault with a status for a format, and later versions do not.
      throw message.contains("%") ? new HyperException(message) : new UserError(message);
    }
  }

  @Override
  public Status status() {
    return Status.Procedure.ProcedureCallFailed;
  }
}
