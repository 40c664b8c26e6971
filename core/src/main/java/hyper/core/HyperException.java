package hyper.core;

/** A fault that the user can mend. Its message is one line that names the cause and the remedy. */
public class HyperException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public HyperException(String message) {
    super(message);
  }

  public HyperException(String message, Throwable cause) {
    super(message, cause);
  }
}
