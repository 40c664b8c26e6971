package hyper.procedures.read;

import hyper.core.text.Language;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.sources.LoadSet;
import java.util.Map;
import java.util.Optional;
import org.neo4j.graphdb.Node;

/**
 * A term's node as it is read.
 *
 * @param named whether a committed load or a decision names it; if not, only results or unfinished
 *     loads do, and it is no evidence
 */
record TermNode(long id, String name, String key, boolean named) {

  static TermNode of(Directory.Member member) {
    return new TermNode(member.node(), member.name(), member.key(), true);
  }

  /** The term, unless the node is of another language or has neither name nor key. */
  static Optional<TermNode> of(Node node, Mapping mapping, Language language, LoadSet committed) {
    Map<String, Object> values = node.getProperties(mapping.lang(), mapping.name(), mapping.key());
    Object name = values.getOrDefault(mapping.name(), values.get(mapping.key()));
    if (name == null
        || !language.code().equals(values.get(mapping.lang()))
        || !mapping.isInSpace(node)) {
      return Optional.empty();
    }
    String key = values.get(mapping.key()) instanceof String own ? own : language.key("" + name);
    return Optional.of(
        new TermNode(
            Ids.of(node), name.toString(), key, committed.containsAny(LoadSet.naming(node))));
  }
}
