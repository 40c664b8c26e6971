package hyper.core.fusion.signals;

import static hyper.core.fusion.learning.Signal.CLASS_OR_TOPIC;
import static hyper.core.fusion.learning.Signal.CO_HYPONYMY;
import static hyper.core.fusion.learning.Signal.OTHER_CLASSES;
import static hyper.core.fusion.learning.Signal.REVERSED_EVIDENCE;

import hyper.core.fusion.learning.Features;
import hyper.core.fusion.signals.Usage.Count;
import hyper.core.graph.Links;
import hyper.core.text.Form;
import hyper.core.text.NounType;

/**
 * The features that rest on beliefs about other pairs: the two terms' other classes and members.
 */
public final class ClassSignals {
  private static final NounType.Fit[] FITS = NounType.Fit.values();

  private final Claims claims;
  private final Beliefs beliefs;
  private final Usage usage;

  public ClassSignals(Claims claims, Beliefs beliefs, Usage usage) {

    this.claims = claims;
    this.beliefs = beliefs;
    this.usage = usage;
  }

  public void describe(Claim claim, Neighbourhood neighbourhood, Features out) {
    String origin = claim.origin().name();
    otherClasses(claim.hyponym(), claim.hypernym(), origin, out);
    otherMembers(claim, origin, out);
    sizes(claim, origin, out);
    out.slope(
        REVERSED_EVIDENCE,
        "reversed belief",
        origin,
        beliefs.reached(claim.hypernym()).valueOf(claim.hyponym()));
    neighbourhood.describe(claim.hypernym(), claims.form(claim.hypernym()).type(), origin, out);
  }

  private void otherClasses(int hyponym, int hypernym, String origin, Features out) {
    Form form = claims.form(hypernym);
    Links classes = beliefs.classes(hyponym);
    Links above = beliefs.classes(hypernym);
    double[] byFit = new double[FITS.length];
    double path = 0;
    double shared = 0;
    double sameHead = 0;
    double under = 0;
    double best = 0;
    for (int i = 0; i < classes.size(); i++) {
      int other = classes.target(i);
      if (other != hypernym) {
        double belief = classes.value(i);
        Form otherForm = claims.form(other);
        int fit = otherForm.type().fit(form.type()).ordinal();
        byFit[fit] = Math.max(byFit[fit], belief);
        path = Math.max(path, belief * beliefs.reached(other).valueOf(hypernym));
        under = Math.max(under, belief * above.valueOf(other));
        best = Math.max(best, belief * belief);
        Links parents = beliefs.classes(other);
        for (int j = 0; j < parents.size(); j++) {
          shared = Math.max(shared, belief * parents.value(j) * above.valueOf(parents.target(j)));
        }
        sameHead = Math.max(sameHead, otherForm.lastWord().equals(form.lastWord()) ? belief : 0);
      }
    }
    for (NounType.Fit fit : FITS) {
      double belief = byFit[fit.ordinal()];
      if (belief > 0) {
        out.add(OTHER_CLASSES, "other class", fit.name(), "", belief * belief);
        out.add(OTHER_CLASSES, "other class", fit.name(), origin, belief * belief);
      }
    }
    if (byFit[NounType.Fit.SAME.ordinal()] + byFit[NounType.Fit.RELATED.ordinal()] == 0) {
      out.slope(
          OTHER_CLASSES, "only clashing classes", origin, byFit[NounType.Fit.CLASH.ordinal()]);
    }
    if (claims.isClassOfClasses(hypernym)) {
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
  private void otherMembers(Claim claim, String origin, Features out) {
    int hypernym = claim.hypernym();
    double own = beliefs.estimates(claim.hyponym()).valueOf(hypernym);
    double counted = OwnSignals.one(Census.isBeyondName(claim));
    double believed = usage.of(hypernym, Count.BELIEF) - counted * own;
    double claimed = usage.of(hypernym, Count.CLAIMS) - counted;
    out.slope(
        CLASS_OR_TOPIC, "belief in other claims", origin, (2 * believed - claimed) / (claimed + 2));
    out.count(CLASS_OR_TOPIC, "believed hyponyms", origin, Math.floor(believed + 0.5));
    if (claim.has(Origin.CATEGORY)) {
      double members = usage.of(hypernym, Count.MEMBERS) - 1;
      double right = usage.of(hypernym, Count.MEMBER_BELIEF) - own;
      out.add(CLASS_OR_TOPIC, "belief in other members", "", (2 * right - members) / (members + 2));
    }
    double narrower =
        Math.log((1 + Math.max(0, believed)) / (1 + usage.believedHyponyms(claim.hyponym())));
    out.slope(CLASS_OR_TOPIC, "broader than hyponym", origin, Math.tanh(narrower / 2));
  }

  /**
   * A large class seldom lies within a small one. Text says 公司 of some companies far more often
   * than of all, and such an edge would pass its error on to every member.
   */
  private void sizes(Claim claim, String origin, Features out) {
    double narrow = usage.of(claim.hyponym(), Count.SIZE);
    if (narrow >= 2) {
      double broad = usage.of(claim.hypernym(), Count.SIZE);
      double excess = Math.max(0, Math.log(narrow / (1 + broad)));
      out.slope(CLASS_OR_TOPIC, "size of hyponym", origin, Math.min(7, Math.log(narrow)) / 2);
      out.slope(CLASS_OR_TOPIC, "larger than hypernym", origin, Math.min(6, excess));
      out.flag(
          CLASS_OR_TOPIC, "larger than hypernym", origin, Features.digit((int) Math.ceil(excess)));
      if (claims.form(claim.hypernym()).words() > 1 && claims.form(claim.hyponym()).words() == 1) {
        out.slope(CLASS_OR_TOPIC, "simple class under compound", origin, 1);
      }
    }
  }
}
