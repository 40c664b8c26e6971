package hyper.procedures;

import hyper.core.settings.Key;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.UserFunction;

/** One procedure or function, described from its own annotations and keys. */
public record Help(
    String name, String signature, String description, String example, List<String> keys) {

  static Stream<Help> all() {
    return new Plugin()
        .get().stream()
            .flatMap(type -> Arrays.stream(type.getMethods()))
            .filter(method -> method.isAnnotationPresent(Usage.class))
            .map(Help::of)
            .sorted(Comparator.comparing(Help::name));
  }

  private static Help of(Method method) {
    String name =
        method.isAnnotationPresent(Procedure.class)
            ? method.getAnnotation(Procedure.class).name()
            : method.getAnnotation(UserFunction.class).value();
    Usage usage = method.getAnnotation(Usage.class);
    return new Help(
        name,
        Arrays.stream(method.getParameters())
            .map(Help::argument)
            .collect(Collectors.joining(", ", name + "(", ")")),
        method.getAnnotation(Description.class).value(),
        usage.example(),
        keys(usage.config()));
  }

  private static String argument(Parameter parameter) {
    Name name = parameter.getAnnotation(Name.class);
    return name.defaultValue().equals(Name.DEFAULT_VALUE) ? name.value() : name.value() + "?";
  }

  private static List<String> keys(Config config) {
    Map<Key<?>, String> methods = new LinkedHashMap<>();
    config
        .methods()
        .forEach(
            m -> m.keys().forEach(key -> methods.merge(key, m.name(), (a, b) -> a + ", " + b)));
    return Stream.concat(
            Stream.concat(
                    config.keys().stream(),
                    config == Config.NONE || config == Config.CONFIGURE
                        ? Stream.empty()
                        : Stream.of(Configuration.PROFILE))
                .map(Help::describe),
            methods.entrySet().stream()
                .map(entry -> describe(entry.getKey()) + " For " + entry.getValue() + "."))
        .toList();
  }

  /** A default that the key itself would refuse only stands for "not given". */
  private static String describe(Key<?> key) {
    Object value = key.byDefault();
    boolean real = key.parser().apply(value).isPresent() && !value.toString().isEmpty();
    return "%s (%s%s): %s"
        .formatted(key.name(), key.expected(), real ? "; default " + value : "", key.help());
  }
}
