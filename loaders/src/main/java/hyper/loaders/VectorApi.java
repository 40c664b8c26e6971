package hyper.loaders;

/** Loads the incubating Vector API into a running JVM, which the JVM does without a warning. */
final class VectorApi {
  private VectorApi() {}

  /** Does nothing unless the launcher opened the way; the plain kernels then serve. */
  static void load() {
    if (!Object.class.getModule().isExported("jdk.internal.module", VectorApi.class.getModule())) {
      return;
    }
    try {
      Class.forName("jdk.internal.module.Modules")
          .getMethod("loadModule", String.class)
          .invoke(null, "jdk.incubator.vector");
    } catch (ReflectiveOperationException absent) {
      // This JDK has no such module, and the plain kernels give the same results.
    }
  }
}
