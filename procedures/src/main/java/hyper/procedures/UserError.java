package hyper.procedures;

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
      throw new UserError(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public Status status() {
    return Status.Procedure.ProcedureCallFailed;
  }
}
