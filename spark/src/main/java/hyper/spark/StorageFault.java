package hyper.spark;

import hyper.core.HyperException;

/** A failure of the file system. It says nothing of a file's content, so it is never skipped. */
final class StorageFault extends HyperException {
  private static final long serialVersionUID = 1L;

  StorageFault(Object path, Exception cause) {
    super(
        "%s: the file system failed (%s). Check that the driver and every executor can reach this path, and that it has room."
            .formatted(path, cause.toString().replaceAll("\\s+", " ")),
        cause);
  }
}
