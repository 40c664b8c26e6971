package hyper.procedures.ingest;

import hyper.core.findings.Finding;
import hyper.core.text.Language;
import hyper.procedures.store.LinkType;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Property;
import hyper.procedures.store.TermNodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Writes what texts gave, within one transaction. */
final class FindingWriter {
  private static final Map<Finding.Kind, LinkType> LINKS =
      Map.of(
          Finding.Kind.CO_HYPONYM,
          LinkType.CO_HYPONYM,
          Finding.Kind.LINK_LABEL,
          LinkType.LINK_LABEL);

  private final TermNodes terms;
  private final Mapping mapping;
  private final Language language;
  private final Map<String, Node> nodes = new HashMap<>();

  FindingWriter(TermNodes terms, Language language) {
    this.terms = terms;
    this.mapping = terms.mapping();
    this.language = language;
  }

  /** The types that findings are written as. */
  static Stream<RelationshipType> types(Mapping mapping) {
    return Stream.concat(Stream.of(mapping.evidence()), LINKS.values().stream().map(mapping::type));
  }

  /** Records a text as mined, and counts the relationships that it gave. */
  long write(NodeText text, List<Finding> findings) {
    Node mined = terms.tx().createNode(MineJob.MINED);
    mined.setProperty(Property.SPACE, mapping.space());
    mined.setProperty(Property.LANG, terms.lang());
    mined.setProperty(Property.TEXT, text.digest());
    long written = 0;
    for (Finding finding : findings) {
      LinkType type = LINKS.get(finding.key().kind());
      if (type != null) {
        type.write(link(text, finding, mapping.type(type))::setProperty, finding.value());
        written++;
      } else if (finding.key().kind() == Finding.Kind.EVIDENCE) {
        Relationship evidence = link(text, finding, mapping.evidence());
        EvidenceRecord.of(finding).write(evidence::setProperty);
        // What a text says of its own title is not about other nodes of that name.
        if (finding.key().first().equals(language.key(text.node().name()))) {
          evidence.setProperty(Property.OWNER, text.node().identity());
        }
        written++;
      }
    }
    return written;
  }

  private Relationship link(NodeText text, Finding finding, RelationshipType type) {
    Relationship link =
        node(finding.first(), finding.key().first())
            .createRelationshipTo(node(finding.second(), finding.key().second()), type);
    link.setProperty(Property.TEXT, text.digest());
    return link;
  }

  /** No load names it, so it counts, and stays, for as long as it has relationships. */
  private Node node(String name, String key) {
    return nodes.computeIfAbsent(key, absent -> terms.findOrCreate(name, key));
  }
}
