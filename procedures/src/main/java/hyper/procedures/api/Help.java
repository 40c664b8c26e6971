package hyper.procedures.api;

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
    return Procedures.CLASSES.stream()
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

  private static List<String> keys(AllowedKeys config) {
    Map<Key<?>, String> methods = new LinkedHashMap<>();
    config
        .methods()
        .forEach(
            m -> m.keys().forEach(key -> methods.merge(key, m.name(), (a, b) -> a + ", " + b)));
    return Stream.concat(
            Stream.concat(
                    config.keys().stream(),
                    config == AllowedKeys.NONE || config == AllowedKeys.CONFIGURE
                        ? Stream.empty()
                        : Stream.of(ResolvedConfig.PROFILE))
                .map(Help::describe),
            methods.entrySet().stream()
                .map(entry -> describe(entry.getKey()) + " For " + entry.getValue() + "."))
        .toList();
  }

  private static String describe(Key<?> key) {
    String byDefault = key.defaultText().isEmpty() ? "" : "; default " + key.defaultText();
    return "%s (%s%s): %s".formatted(key.name(), key.expected(), byDefault, key.help());
  }
}
