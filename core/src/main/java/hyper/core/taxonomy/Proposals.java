package hyper.core.taxonomy;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * What an extraction proposes for the terms that it scored. As the input of an update, it stands
 * for a graph that has no other terms and no edges yet.
 *
 * @param byTerm the proposals of each scored term
 * @param senseOf for each further sense among them or their hypernyms, the term with the bare name
 */
public record Proposals(
    Map<Integer, List<Proposal>> byTerm,
    IntFunction<ClassProfile> profiles,
    Map<Integer, Integer> senseOf)
    implements TaxonomyUpdate.Input {

  /** Proposals that part no senses. */
  public Proposals(Map<Integer, List<Proposal>> byTerm, IntFunction<ClassProfile> profiles) {
    this(byTerm, profiles, Map.of());
  }

  /** The terms that were scored. */
  public BitSet scope() {
    BitSet scope = new BitSet();
    byTerm.keySet().forEach(scope::set);
    return scope;
  }

  /** The seeds that the backbone contradicts. */
  public List<Pair> disputed() {
    return byTerm.values().stream()
        .flatMap(List::stream)
        .filter(one -> one.basis() == Proposal.Basis.DISPUTED)
        .map(one -> one.edge().pair())
        .toList();
  }

  @Override
  public List<Proposal> proposals(int term) {
    return byTerm.getOrDefault(term, List.of());
  }

  @Override
  public ClassProfile profile(int term) {
    return profiles.apply(term);
  }

  @Override
  public List<IsA> standing(int survivor) {
    return List.of();
  }

  @Override
  public boolean hasMemberOutside(int survivor, BitSet scope) {
    return false;
  }
}
