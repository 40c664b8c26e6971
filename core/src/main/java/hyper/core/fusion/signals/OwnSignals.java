package hyper.core.fusion.signals;

import static hyper.core.fusion.learning.Features.digit;
import static hyper.core.fusion.learning.Signal.CATEGORIES;
import static hyper.core.fusion.learning.Signal.CLASS_OR_TOPIC;
import static hyper.core.fusion.learning.Signal.CO_HYPONYMY;
import static hyper.core.fusion.learning.Signal.DEFINITIONS;
import static hyper.core.fusion.learning.Signal.HEAD_WORD;
import static hyper.core.fusion.learning.Signal.LINK_LABELS;
import static hyper.core.fusion.learning.Signal.PATTERNS;
import static hyper.core.fusion.learning.Signal.PRIOR;
import static hyper.core.fusion.learning.Signal.REVERSED_EVIDENCE;
import static hyper.core.fusion.learning.Signal.SEEDS;

import hyper.core.fusion.learning.Features;
import hyper.core.fusion.learning.Signal;
import hyper.core.fusion.signals.Usage.Count;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.text.Form;
import hyper.core.text.NounType;

/** The features of a pair that need no belief about any other pair. */
public final class OwnSignals {
  private static final NounType[] TYPES = NounType.values();

  private final EvidenceGraph graph;
  private final Claims claims;
  private final Usage usage;
  private final Wording wording;
  private final TermCache<Totals> totals;

  /** The sum of a term's pattern counts, and the number of classes that its article gives. */
  private record Totals(double matches, int definitions, boolean hasArticle) {}

  public OwnSignals(EvidenceGraph graph, Claims claims, Usage usage) {
    this.graph = graph;
    this.claims = claims;
    this.usage = usage;
    wording = new Wording(graph, claims);
    totals = new TermCache<>(graph, this::totals);
  }

  public void describe(Claim claim, Features out) {
    String origin = claim.origin().name();
    out.flag(PRIOR, "origin", "");
    out.flag(PRIOR, "origin", origin);
    out.flag(PRIOR, "text in graph", usage.text(), origin);
    if (claim.has(Origin.CATEGORY)) {
      out.flag(PRIOR, "tags in graph", usage.tags(), claims.form(claim.hypernym()).type().name());
      out.flag(PRIOR, "tags in graph", usage.tags());
    }
    support(claim, origin, out);
    evidence(claim, origin, out);
    opposition(claim.hyponym(), claim.hypernym(), origin, out);
    classUse(claim, origin, out);
    if (claim.has(Origin.CATEGORY)) {
      members(claim, out);
    }
    wording.describe(claim, origin, out);
  }

  /** The origins besides the main one. */
  private void support(Claim claim, String origin, Features out) {
    for (int rest = claim.origins() & (claim.origins() - 1); rest != 0; rest &= rest - 1) {
      Origin also = Origin.first(rest);
      Signal signal =
          switch (also) {
            case CATEGORY, CATEGORY_HEAD -> CATEGORIES;
            case HEAD, ENDING, IMPLIED -> HEAD_WORD;
            case SEED -> SEEDS;
            case HEADING, PATTERN -> PATTERNS;
            default -> DEFINITIONS;
          };
      out.flag(signal, "also", "");
      out.flag(signal, "also", also.name());
      out.flag(signal, "also", also.name(), origin);
    }
    if (claim.headed() > 0) {
      out.count(CATEGORIES, "classes with this head", origin, claim.headed());
    }
    if (claim.has(Origin.CATEGORY) || claim.has(Origin.CATEGORY_HEAD)) {
      out.count(
          CATEGORIES,
          "categories of hyponym",
          origin,
          graph.links(Relation.CATEGORY, claim.hyponym()).size());
    }
  }

  private void evidence(Claim claim, String origin, Features out) {
    Totals all = totals.get(claim.hyponym());
    double matches = 0;
    int patterns = 0;
    for (Evidence evidence : claim.evidence()) {
      Origin found = Origin.ofPattern(evidence.pattern());
      boolean pattern = found == Origin.PATTERN;
      out.flag(
          pattern || found == Origin.HEADING ? PATTERNS : DEFINITIONS,
          "pattern",
          evidence.pattern());
      if (pattern) {
        out.add(
            PATTERNS,
            "pattern repeated",
            evidence.pattern(),
            Math.min(1, Math.log(Math.max(1, evidence.count())) / 3));
        matches += evidence.count();
        patterns++;
      }
    }
    if (patterns > 0) {
      out.count(PATTERNS, "matches", origin, matches);
      out.count(PATTERNS, "patterns", origin, patterns - 1);
      out.slope(PATTERNS, "share of matches", origin, matches / (all.matches + 2));
    }
    out.count(PATTERNS, "other matches", origin, all.matches - matches);
    out.flag(DEFINITIONS, "definitions of hyponym", origin, digit(Math.min(4, all.definitions)));
    if (all.hasArticle) {
      out.slope(DEFINITIONS, "hyponym has article", origin, 1);
    }
  }

  private void opposition(int hyponym, int hypernym, String origin, Features out) {
    out.count(
        CO_HYPONYMY,
        "co-hyponyms of hyponym",
        origin,
        graph.links(Relation.CO_HYPONYM, hyponym).size());
    if (graph.links(Relation.LINK_TARGET, hyponym).size() > 0) {
      out.slope(LINK_LABELS, "hyponym is a label", origin, 1);
    }
    if (graph.links(Relation.LINK_LABEL, hyponym).size() > 0) {
      out.slope(LINK_LABELS, "hyponym has labels", origin, 1);
    }
    double reversed = Evidence.countFor(graph.evidence(hypernym), hyponym);
    if (reversed > 0) {
      out.count(REVERSED_EVIDENCE, "reversed matches", "", reversed);
    }
    if (graph.links(Relation.CATEGORY, hypernym).contains(hyponym)
        || graph.links(Relation.SEED, hypernym).contains(hyponym)) {
      out.slope(REVERSED_EVIDENCE, "reversed tag", origin, 1);
    }
    double listed = graph.links(Relation.CO_HYPONYM, hyponym).valueOf(hypernym);
    if (listed > 0) {
      out.count(CO_HYPONYMY, "listed together", origin, listed);
    }
    if (graph.links(Relation.LINK_TARGET, hyponym).contains(hypernym)) {
      out.slope(LINK_LABELS, "label of hypernym", origin, 1);
    }
    if (graph.links(Relation.LINK_LABEL, hyponym).contains(hypernym)) {
      out.slope(LINK_LABELS, "labelled by hypernym", origin, 1);
    }
  }

  /** How other terms use the two as classes. The pair's own part is left out of each count. */
  private void classUse(Claim claim, String origin, Features out) {
    int hypernym = claim.hypernym();
    double defined =
        usage.of(hypernym, Count.DEFINED)
            - one(claim.has(Origin.DEFINITION) || claim.has(Origin.LABEL));
    double matched = usage.of(hypernym, Count.PATTERN_HYPONYMS) - one(claim.has(Origin.PATTERN));
    out.count(CLASS_OR_TOPIC, "defines", origin, defined);
    out.count(
        CLASS_OR_TOPIC,
        "heads definitions",
        origin,
        usage.of(hypernym, Count.DEFINED_AS_HEAD) - one(claim.has(Origin.DEFINITION_HEAD)));
    out.count(CLASS_OR_TOPIC, "pattern hyponyms", origin, matched);
    out.count(
        CLASS_OR_TOPIC,
        "compounds",
        origin,
        usage.of(hypernym, Count.COMPOUNDS) - one(claim.has(Origin.HEAD)));
    out.count(
        CLASS_OR_TOPIC,
        "seed hyponyms",
        origin,
        usage.of(hypernym, Count.SEED_HYPONYMS) - one(claim.has(Origin.SEED)));
    out.count(
        CLASS_OR_TOPIC,
        "members",
        origin,
        usage.of(hypernym, Count.MEMBERS) - one(claim.has(Origin.CATEGORY)));
    double asHyponym = graph.evidence(hypernym).size();
    out.slope(
        CLASS_OR_TOPIC,
        "hypernym rather than hyponym",
        origin,
        (matched - asHyponym) / (matched + asHyponym + 4));
    double headDefines =
        claims
            .wordHeads(hypernym)
            .mapToDouble(head -> usage.of(head, Count.DEFINED))
            .max()
            .orElse(-1);
    if (headDefines >= 0) {
      out.count(CLASS_OR_TOPIC, "head defines", origin, headDefines);
    }
    int hyponym = claim.hyponym();
    out.count(
        CLASS_OR_TOPIC,
        "hyponym as class",
        origin,
        usage.of(hyponym, Count.DEFINED)
            + usage.of(hyponym, Count.PATTERN_HYPONYMS)
            + usage.of(hyponym, Count.MEMBERS));
    if (graph.isListed(hypernym)) {
      out.slope(CLASS_OR_TOPIC, "hypernym has article", origin, 1);
    }
  }

  /** A class has members of one sort, and a topic has all sorts. */
  private void members(Claim claim, Features out) {
    int category = claim.hypernym();
    Form member = claims.form(claim.hyponym());
    double members = usage.of(category, Count.MEMBERS) + 2;
    double typed = usage.of(category, Count.MEMBERS_TYPED) + 2;
    out.add(
        CLASS_OR_TOPIC,
        "members ending alike",
        "",
        usage.of(category, Count.MEMBERS_ENDING_ALIKE) / members);
    out.add(
        CLASS_OR_TOPIC,
        "members confirmed",
        "",
        (usage.of(category, Count.MEMBERS_CONFIRMED) - one(Census.isConfirmedMember(claim)))
            / members);
    out.add(
        CLASS_OR_TOPIC,
        "members of its type",
        "",
        2 * usage.of(category, Count.MEMBERS_OF_ITS_TYPE) / typed);
    double purity = usage.of(category, Count.MEMBERS_OF_MAIN_TYPE) / typed;
    NounType main = TYPES[(int) usage.of(category, Count.MAIN_TYPE)];
    out.add(
        CLASS_OR_TOPIC,
        "members of one type",
        main.fit(claims.form(category).type()).name(),
        2 * purity);
    out.add(CLASS_OR_TOPIC, "typical member", main.fit(member.type()).name(), 2 * purity);
  }

  private Totals totals(int term) {
    double matches = 0;
    int definitions = 0;
    for (Evidence evidence : graph.evidence(term)) {
      Origin origin = Origin.ofPattern(evidence.pattern());
      matches += origin == Origin.PATTERN ? evidence.count() : 0;
      definitions += origin == Origin.DEFINITION ? 1 : 0;
    }
    return new Totals(matches, definitions, graph.hasArticle(term));
  }

  static double one(boolean condition) {
    return condition ? 1 : 0;
  }
}
