package hyper.procedures.store;

/** Takes the properties of a node or relationship, in a transaction or for the bulk importer. */
@FunctionalInterface
public interface PropertySetter {
  void set(String key, Object value);
}
