package hyper.procedures;

import java.util.List;
import java.util.function.Supplier;

/**
 * The classes that hold procedures and functions, for registering them in an embedded database. It
 * is a plain {@link Supplier}, so a program can load it by name without compiling against it.
 */
public final class Plugin implements Supplier<List<Class<?>>> {
  @Override
  public List<Class<?>> get() {
    return List.of(
        Functions.class,
        SetupProcedures.class,
        SourceProcedures.class,
        LoadProcedures.class,
        ExtractProcedures.class,
        ProfileProcedures.class,
        RunProcedures.class,
        TaxonomyProcedures.class,
        BrowseProcedures.class,
        CurateProcedures.class,
        ScoreProcedures.class);
  }
}
