package hyper.loaders.serve;

import java.util.concurrent.CompletableFuture;

/** Turns Ctrl-C or SIGTERM into a request to stop, and keeps the JVM alive until that is done. */
final class StopSignal implements AutoCloseable {
  private final CompletableFuture<Boolean> requested = new CompletableFuture<>();
  private final CompletableFuture<Boolean> done = new CompletableFuture<>();

  StopSignal() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::request));
  }

  private void request() {
    requested.complete(true);
    done.join();
  }

  void await() {
    requested.join();
  }

  @Override
  public void close() {
    done.complete(true);
  }
}
