package hyper.procedures.mine;

import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import hyper.core.text.Language;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** Writes what texts gave, within one transaction. */
final class FindingWriter {
  private final Terms terms;
  private final Mapping mapping;
  private final Language language;
  private final Map<String, Node> nodes = new HashMap<>();

  FindingWriter(Terms terms, Language language) {
    this.terms = terms;
    this.mapping = terms.mapping();
    this.language = language;
  }

  /** Records a text as mined, and counts the relationships that it gave. */
  long write(Text text, List<Finding> findings) {
    Node mined = terms.tx().createNode(MineJob.MINED);
    mined.setProperty(Property.SPACE, mapping.space());
    mined.setProperty(Property.TEXT, text.digest());
    long written = 0;
    for (Finding finding : findings) {
      switch (finding.key().kind()) {
        case EVIDENCE -> evidence(text, finding);
        case CO_HYPONYM -> counted(text, finding, mapping.coHyponym());
        case LINK_LABEL -> counted(text, finding, mapping.linkLabel());
        default -> {
          continue;
        }
      }
      written++;
    }
    return written;
  }

  private void evidence(Text text, Finding finding) {
    Relationship evidence = link(text, finding, mapping.evidence());
    evidence.setProperty(Property.PATTERNS, new String[] {finding.key().pattern()});
    evidence.setProperty(Property.COUNTS, new long[] {(long) finding.value()});
    if (!finding.examples().isEmpty()) {
      evidence.setProperty(
          Property.EXAMPLES,
          finding.examples().stream().map(Example::sentence).toArray(String[]::new));
      evidence.setProperty(
          Property.DOCUMENTS,
          finding.examples().stream().map(Example::document).toArray(String[]::new));
    }
    // What a text says of its own title is not about other nodes of that name.
    if (finding.key().first().equals(language.key(text.name()))) {
      evidence.setProperty(Property.OWNER, text.owner());
    }
  }

  private void counted(Text text, Finding finding, RelationshipType type) {
    link(text, finding, type).setProperty(Property.COUNT, (long) finding.value());
  }

  private Relationship link(Text text, Finding finding, RelationshipType type) {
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
