package hyper.core.fusion.signals;

import static hyper.core.fusion.learning.Signal.CLASS_OR_TOPIC;
import static hyper.core.fusion.learning.Signal.CO_HYPONYMY;
import static hyper.core.fusion.learning.Signal.OTHER_CLASSES;
import static hyper.core.fusion.learning.Signal.REVERSED_EVIDENCE;

import hyper.core.fusion.learning.Features;
import hyper.core.fusion.signals.TermStatistics.Count;
import hyper.core.graph.Links;
import hyper.core.text.Form;
import hyper.core.text.NounType;

/**
 * The features that rest on the first-stage scores of other pairs: the two terms' other classes and
 * members.
 */
public final class ClassSignals {
  private static final NounType.Fit[] FITS = NounType.Fit.values();

  private final CandidateFinder finder;
  private final FirstStageScores firstStage;
  private final TermStatistics termStatistics;

  public ClassSignals(
      CandidateFinder finder, FirstStageScores firstStage, TermStatistics termStatistics) {

    this.finder = finder;
    this.firstStage = firstStage;
    this.termStatistics = termStatistics;
  }

  public void describe(CandidatePair pair, Neighbourhood neighbourhood, Features out) {
    String origin = pair.origin().name();
    otherClasses(pair.hyponym(), pair.hypernym(), origin, out);
    otherMembers(pair, origin, out);
    sizes(pair, origin, out);
    out.slope(
        REVERSED_EVIDENCE,
        "reversed belief",
        origin,
        firstStage.reached(pair.hypernym()).valueOf(pair.hyponym()));
    neighbourhood.describe(pair.hypernym(), finder.form(pair.hypernym()).type(), origin, out);
  }

  private void otherClasses(int hyponym, int hypernym, String origin, Features out) {
    Form form = finder.form(hypernym);
    Links classes = firstStage.classes(hyponym);
    Links above = firstStage.classes(hypernym);
    double[] byFit = new double[FITS.length];
    double path = 0;
    double shared = 0;
    double sameHead = 0;
    double under = 0;
    double best = 0;
    for (int i = 0; i < classes.size(); i++) {
      int other = classes.target(i);
      if (other != hypernym) {
        double estimate = classes.value(i);
        Form otherForm = finder.form(other);
        int fit = otherForm.type().fit(form.type()).ordinal();
        byFit[fit] = Math.max(byFit[fit], estimate);
        path = Math.max(path, estimate * firstStage.reached(other).valueOf(hypernym));
        under = Math.max(under, estimate * above.valueOf(other));
        best = Math.max(best, estimate * estimate);
        Links parents = firstStage.classes(other);
        for (int j = 0; j < parents.size(); j++) {
          shared = Math.max(shared, estimate * parents.value(j) * above.valueOf(parents.target(j)));
        }
        sameHead = Math.max(sameHead, otherForm.lastWord().equals(form.lastWord()) ? estimate : 0);
      }
    }
    for (NounType.Fit fit : FITS) {
      double estimate = byFit[fit.ordinal()];
      if (estimate > 0) {
        out.add(OTHER_CLASSES, "other class", fit.name(), "", estimate * estimate);
        out.add(OTHER_CLASSES, "other class", fit.name(), origin, estimate * estimate);
      }
    }
    if (byFit[NounType.Fit.SAME.ordinal()] + byFit[NounType.Fit.RELATED.ordinal()] == 0) {
      out.slope(
          OTHER_CLASSES, "only clashing classes", origin, byFit[NounType.Fit.CLASH.ordinal()]);
    }
    if (finder.isClassOfClasses(hypernym)) {
      out.slope(OTHER_CLASSES, "path to class of classes", origin, path);
    } else {
      out.slope(OTHER_CLASSES, "path", origin, path);
      out.slope(OTHER_CLASSES, "sure path", origin, Math.pow(path, 4));
    }
    out.slope(OTHER_CLASSES, "other class with its head", origin, sameHead);
    out.slope(CO_HYPONYMY, "sibling of another class", origin, shared);
    out.slope(OTHER_CLASSES, "under another class", origin, under);
    out.slope(OTHER_CLASSES, "best other class", origin, best);
  }

  /** How well the hypernym fares with other terms, against an even chance. */
  private void otherMembers(CandidatePair pair, String origin, Features out) {
    int hypernym = pair.hypernym();
    double own = firstStage.estimates(pair.hyponym()).valueOf(hypernym);
    double counted = OwnSignals.one(TermStatisticsCounter.isBeyondName(pair));
    double expected = termStatistics.of(hypernym, Count.EXPECTED_HYPONYMS) - counted * own;
    double candidates = termStatistics.of(hypernym, Count.CANDIDATES) - counted;
    out.slope(
        CLASS_OR_TOPIC,
        "belief in other claims",
        origin,
        (2 * expected - candidates) / (candidates + 2));
    out.count(CLASS_OR_TOPIC, "believed hyponyms", origin, Math.floor(expected + 0.5));
    if (pair.has(CandidateOrigin.CATEGORY)) {
      double members = termStatistics.of(hypernym, Count.MEMBERS) - 1;
      double right = termStatistics.of(hypernym, Count.EXPECTED_MEMBERS) - own;
      out.add(CLASS_OR_TOPIC, "belief in other members", "", (2 * right - members) / (members + 2));
    }
    double narrower =
        Math.log(
            (1 + Math.max(0, expected)) / (1 + termStatistics.expectedHyponyms(pair.hyponym())));
    out.slope(CLASS_OR_TOPIC, "broader than hyponym", origin, Math.tanh(narrower / 2));
  }

  /**
   * A large class seldom lies within a small one. Text says 公司 of some companies far more often
   * than of all, and such an edge would pass its error on to every member.
   */
  private void sizes(CandidatePair pair, String origin, Features out) {
    double narrow = termStatistics.of(pair.hyponym(), Count.SIZE);
    if (narrow >= 2) {
      double broad = termStatistics.of(pair.hypernym(), Count.SIZE);
      double excess = Math.max(0, Math.log(narrow / (1 + broad)));
      out.slope(CLASS_OR_TOPIC, "size of hyponym", origin, Math.min(7, Math.log(narrow)) / 2);
      out.slope(CLASS_OR_TOPIC, "larger than hypernym", origin, Math.min(6, excess));
      out.flag(
          CLASS_OR_TOPIC, "larger than hypernym", origin, Features.digit((int) Math.ceil(excess)));
      if (finder.form(pair.hypernym()).words() > 1 && finder.form(pair.hyponym()).words() == 1) {
        out.slope(CLASS_OR_TOPIC, "simple class under compound", origin, 1);
      }
    }
  }
}
