package hyper.procedures;

import hyper.procedures.api.Procedures;
import java.util.List;
import java.util.function.Supplier;

/**
 * The classes that hold procedures and functions, for registering them in an embedded database. It
 * is a plain {@link Supplier}, so a program can load it by name without compiling against it.
 */
public final class Plugin implements Supplier<List<Class<?>>> {
  @Override
  public List<Class<?>> get() {
    return Procedures.CLASSES;
  }
}
