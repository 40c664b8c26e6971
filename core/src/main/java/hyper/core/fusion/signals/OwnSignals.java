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
import hyper.core.fusion.signals.TermStatistics.Count;
import hyper.core.graph.Evidence;
import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Relation;
import hyper.core.graph.TermCache;
import hyper.core.text.Form;
import hyper.core.text.NounType;

/** The features of a pair that need no score of any other pair. */
public final class OwnSignals {
  private static final NounType[] TYPES = NounType.values();

  private final EvidenceGraph graph;
  private final CandidateFinder finder;
  private final TermStatistics termStatistics;
  private final Wording wording;
  private final TermCache<Totals> totals;

  /** The sum of a term's pattern counts, and the number of classes that its article gives. */
  private record Totals(double matches, int definitions, boolean hasArticle) {}

  public OwnSignals(EvidenceGraph graph, CandidateFinder finder, TermStatistics termStatistics) {
    this.graph = graph;
    this.finder = finder;
    this.termStatistics = termStatistics;
    wording = new Wording(graph, finder);
    totals = new TermCache<>(graph, this::totals);
  }

  public void describe(CandidatePair pair, Features out) {
    String origin = pair.origin().name();
    out.flag(PRIOR, "origin", "");
    out.flag(PRIOR, "origin", origin);
    out.flag(PRIOR, "text in graph", termStatistics.text(), origin);
    if (pair.has(CandidateOrigin.CATEGORY)) {
      out.flag(
          PRIOR,
          "tags in graph",
          termStatistics.tags(),
          finder.form(pair.hypernym()).type().name());
      out.flag(PRIOR, "tags in graph", termStatistics.tags());
    }
    support(pair, origin, out);
    evidence(pair, origin, out);
    opposition(pair.hyponym(), pair.hypernym(), origin, out);
    classUse(pair, origin, out);
    if (pair.has(CandidateOrigin.CATEGORY)) {
      members(pair, out);
    }
    wording.describe(pair, origin, out);
  }

  /** The origins besides the main one. */
  private void support(CandidatePair pair, String origin, Features out) {
    for (int rest = pair.origins() & (pair.origins() - 1); rest != 0; rest &= rest - 1) {
      CandidateOrigin also = CandidateOrigin.first(rest);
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
    if (pair.headed() > 0) {
      out.count(CATEGORIES, "classes with this head", origin, pair.headed());
    }
    if (pair.has(CandidateOrigin.CATEGORY) || pair.has(CandidateOrigin.CATEGORY_HEAD)) {
      out.count(
          CATEGORIES,
          "categories of hyponym",
          origin,
          graph.links(Relation.CATEGORY, pair.hyponym()).size());
    }
  }

  private void evidence(CandidatePair pair, String origin, Features out) {
    Totals all = totals.get(pair.hyponym());
    double matches = 0;
    int patterns = 0;
    for (Evidence evidence : pair.evidence()) {
      CandidateOrigin found = CandidateOrigin.ofPattern(evidence.pattern());
      boolean pattern = found == CandidateOrigin.PATTERN;
      out.flag(
          pattern || found == CandidateOrigin.HEADING ? PATTERNS : DEFINITIONS,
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
  private void classUse(CandidatePair pair, String origin, Features out) {
    int hypernym = pair.hypernym();
    double defined =
        termStatistics.of(hypernym, Count.DEFINED)
            - one(pair.has(CandidateOrigin.DEFINITION) || pair.has(CandidateOrigin.LABEL));
    double matched =
        termStatistics.of(hypernym, Count.PATTERN_HYPONYMS)
            - one(pair.has(CandidateOrigin.PATTERN));
    out.count(CLASS_OR_TOPIC, "defines", origin, defined);
    out.count(
        CLASS_OR_TOPIC,
        "heads definitions",
        origin,
        termStatistics.of(hypernym, Count.DEFINED_AS_HEAD)
            - one(pair.has(CandidateOrigin.DEFINITION_HEAD)));
    out.count(CLASS_OR_TOPIC, "pattern hyponyms", origin, matched);
    out.count(
        CLASS_OR_TOPIC,
        "compounds",
        origin,
        termStatistics.of(hypernym, Count.COMPOUNDS) - one(pair.has(CandidateOrigin.HEAD)));
    out.count(
        CLASS_OR_TOPIC,
        "seed hyponyms",
        origin,
        termStatistics.of(hypernym, Count.SEED_HYPONYMS) - one(pair.has(CandidateOrigin.SEED)));
    out.count(
        CLASS_OR_TOPIC,
        "members",
        origin,
        termStatistics.of(hypernym, Count.MEMBERS) - one(pair.has(CandidateOrigin.CATEGORY)));
    double asHyponym = graph.evidence(hypernym).size();
    out.slope(
        CLASS_OR_TOPIC,
        "hypernym rather than hyponym",
        origin,
        (matched - asHyponym) / (matched + asHyponym + 4));
    double headDefines =
        finder
            .wordHeads(hypernym)
            .mapToDouble(head -> termStatistics.of(head, Count.DEFINED))
            .max()
            .orElse(-1);
    if (headDefines >= 0) {
      out.count(CLASS_OR_TOPIC, "head defines", origin, headDefines);
    }
    int hyponym = pair.hyponym();
    out.count(
        CLASS_OR_TOPIC,
        "hyponym as class",
        origin,
        termStatistics.of(hyponym, Count.DEFINED)
            + termStatistics.of(hyponym, Count.PATTERN_HYPONYMS)
            + termStatistics.of(hyponym, Count.MEMBERS));
    if (graph.isListed(hypernym)) {
      out.slope(CLASS_OR_TOPIC, "hypernym has article", origin, 1);
    }
  }

  /** A class has members of one sort, and a topic has all sorts. */
  private void members(CandidatePair pair, Features out) {
    int category = pair.hypernym();
    Form member = finder.form(pair.hyponym());
    double members = termStatistics.of(category, Count.MEMBERS) + 2;
    double typed = termStatistics.of(category, Count.MEMBERS_TYPED) + 2;
    out.add(
        CLASS_OR_TOPIC,
        "members ending alike",
        "",
        termStatistics.of(category, Count.MEMBERS_ENDING_ALIKE) / members);
    out.add(
        CLASS_OR_TOPIC,
        "members confirmed",
        "",
        (termStatistics.of(category, Count.MEMBERS_CONFIRMED)
                - one(TermStatisticsCounter.isConfirmedMember(pair)))
            / members);
    out.add(
        CLASS_OR_TOPIC,
        "members of its type",
        "",
        2 * termStatistics.of(category, Count.MEMBERS_OF_ITS_TYPE) / typed);
    double purity = termStatistics.of(category, Count.MEMBERS_OF_MAIN_TYPE) / typed;
    NounType main = TYPES[(int) termStatistics.of(category, Count.MAIN_TYPE)];
    out.add(
        CLASS_OR_TOPIC,
        "members of one type",
        main.fit(finder.form(category).type()).name(),
        2 * purity);
    out.add(CLASS_OR_TOPIC, "typical member", main.fit(member.type()).name(), 2 * purity);
  }

  private Totals totals(int term) {
    double matches = 0;
    int definitions = 0;
    for (Evidence evidence : graph.evidence(term)) {
      CandidateOrigin origin = CandidateOrigin.ofPattern(evidence.pattern());
      matches += origin == CandidateOrigin.PATTERN ? evidence.count() : 0;
      definitions += origin == CandidateOrigin.DEFINITION ? 1 : 0;
    }
    return new Totals(matches, definitions, graph.hasArticle(term));
  }

  static double one(boolean condition) {
    return condition ? 1 : 0;
  }
}
