package hyper.core.graph;

import hyper.core.text.Form;
import hyper.core.text.Language;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A graph seen with other accepted and rejected pairs than it has now. A stored model scores on the
 * decisions that it was trained with, so that a new decision moves no score until the next
 * training.
 */
public record GraphWithDecisions(
    EvidenceGraph graph, IntFunction<Links> accepted, IntFunction<Links> rejected)
    implements EvidenceGraph {

  @Override
  public Links links(Relation relation, int term) {
    return switch (relation) {
      case ACCEPTED -> accepted.apply(term);
      case REJECTED -> rejected.apply(term);
      default -> graph.links(relation, term);
    };
  }

  /** None, since the rejected pairs include those that rules rejected. */
  @Override
  public Map<Integer, List<String>> topicRules() {
    return Map.of();
  }

  @Override
  public Language language() {
    return graph.language();
  }

  @Override
  public int size() {
    return graph.size();
  }

  @Override
  public String name(int term) {
    return graph.name(term);
  }

  @Override
  public String key(int term) {
    return graph.key(term);
  }

  @Override
  public Form form(int term) {
    return graph.form(term);
  }

  @Override
  public int find(String key) {
    return graph.find(key);
  }

  @Override
  public int intern(String name) {
    return graph.intern(name);
  }

  @Override
  public boolean isListed(int term) {
    return graph.isListed(term);
  }

  @Override
  public List<Evidence> evidence(int term) {
    return graph.evidence(term);
  }

  @Override
  public float @Nullable [] vector(int term) {
    return graph.vector(term);
  }
}
