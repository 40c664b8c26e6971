package hyper.procedures.state;

import hyper.core.taxonomy.ClassProfile;
import hyper.core.text.NounType;
import hyper.procedures.identity.EdgeEnd;
import java.util.List;

/**
 * What extraction has concluded about one term, as it is stored under the term's address. Both ends
 * of every written edge have one.
 *
 * @param nodes the {@link EdgeEnd#identity} of each node that took the term's edges; none for a
 *     class that has no node
 * @param members with {@code hypernyms} and {@code sense}, its {@link ClassProfile}
 * @param given its seeds and accepted pairs as closure counts them. Their relationships belong to
 *     the user, and cannot hold that.
 */
public record TermState(
    String name,
    List<String> nodes,
    int members,
    int hypernyms,
    NounType sense,
    List<StoredPair> proposals,
    List<StoredPair> given) {

  /** That of a term about which nothing is stored. */
  public static final TermState NONE =
      new TermState("", List.of(), 0, 0, NounType.UNKNOWN, List.of(), List.of());

  public ClassProfile profile() {
    return new ClassProfile(members, hypernyms, sense);
  }
}
