package hyper.core.fusion.signals;

import static hyper.core.fusion.learning.Features.digit;
import static hyper.core.fusion.learning.Signal.HEAD_WORD;
import static hyper.core.fusion.learning.Signal.NOUN_TYPES;
import static hyper.core.fusion.learning.Signal.WORDING;

import hyper.core.fusion.learning.Features;
import hyper.core.graph.EvidenceGraph;
import hyper.core.text.Form;

/** The features of a pair's two names. */
public final class Wording {
  private final EvidenceGraph graph;
  private final CandidateFinder finder;

  public Wording(EvidenceGraph graph, CandidateFinder finder) {
    this.graph = graph;
    this.finder = finder;
  }

  public void describe(CandidatePair pair, String origin, Features out) {
    Form hyponym = finder.form(pair.hyponym());
    Form hypernym = finder.form(pair.hypernym());
    hypernym(hypernym, finder.isClassOfClasses(pair.hypernym()), origin, out);
    hyponym(hyponym, origin, out);
    types(hyponym, hypernym, origin, out);
    overlap(pair, hyponym, hypernym, origin, out);
  }

  private static void hypernym(Form form, boolean ofClasses, String origin, Features out) {
    both(out, "hypernym word", form.lastWord(), origin);
    both(out, "hypernym ending", form.ending(), origin);
    if (form.words() == 1) {
      both(out, "hypernym alone", form.lastWord(), origin);
    }
    both(out, "hypernym last tag", form.lastTag().name(), origin);
    both(out, "hypernym first tag", form.words() > 1 ? form.firstTag().name() : "", origin);
    both(
        out,
        "hypernym length",
        digit(form.length() < 5 ? form.length() : 4 + form.length() / 4),
        origin);
    both(out, "hypernym script", form.script(), origin);
    out.slope(WORDING, "hypernym proper", origin, OwnSignals.one(form.proper()));
    out.slope(WORDING, "hypernym clause", origin, OwnSignals.one(form.clause()));
    out.slope(WORDING, "hypernym qualified", origin, OwnSignals.one(form.qualified()));
    out.slope(WORDING, "hypernym no noun phrase", origin, OwnSignals.one(!form.nounPhrase()));
    out.slope(WORDING, "class of classes", origin, OwnSignals.one(ofClasses));
  }

  private static void hyponym(Form form, String origin, Features out) {
    out.flag(WORDING, "hyponym ending", form.ending());
    both(out, "hyponym last tag", form.lastTag().name(), origin);
    both(out, "hyponym first tag", form.words() > 1 ? form.firstTag().name() : "", origin);
    both(
        out,
        "hyponym length",
        digit(form.length() < 5 ? form.length() : 4 + form.length() / 4),
        origin);
    both(out, "hyponym script", form.script(), origin);
    out.slope(WORDING, "hyponym proper", origin, OwnSignals.one(form.proper()));
    out.slope(WORDING, "hyponym clause", origin, OwnSignals.one(form.clause()));
    out.slope(WORDING, "hyponym qualified", origin, OwnSignals.one(form.qualified()));
    out.slope(WORDING, "hyponym no noun phrase", origin, OwnSignals.one(!form.nounPhrase()));
  }

  private static void types(Form hyponym, Form hypernym, String origin, Features out) {
    String own = hyponym.type().name();
    String wanted = hypernym.type().name();
    String fit = hyponym.type().fit(hypernym.type()).name();
    out.flag(NOUN_TYPES, "fit", fit, origin);
    out.flag(NOUN_TYPES, "fit by hyponym basis", fit, hyponym.basis().name());
    out.flag(NOUN_TYPES, "fit by hypernym basis", fit, hypernym.basis().name());
    out.flag(NOUN_TYPES, "fit by hypernym type", fit, wanted);
    out.flag(NOUN_TYPES, "types", own, wanted);
    out.flag(NOUN_TYPES, "hypernym type", wanted);
    out.flag(NOUN_TYPES, "hypernym type", wanted, origin);
    out.flag(NOUN_TYPES, "hypernym basis", hypernym.basis().name(), origin);
    out.flag(NOUN_TYPES, "hyponym type", own, origin);
    out.flag(NOUN_TYPES, "hyponym basis", hyponym.basis().name(), origin);
    out.flag(NOUN_TYPES, "tag for type", hyponym.lastTag().name(), wanted);
    out.flag(NOUN_TYPES, "script for type", hyponym.script(), wanted);
    out.flag(NOUN_TYPES, "length for type", digit(Math.min(6, hyponym.length())), wanted);
    out.flag(NOUN_TYPES, "ending for type", hyponym.ending(), wanted);
    out.flag(NOUN_TYPES, "endings", hyponym.ending(), hypernym.ending());
    out.flag(NOUN_TYPES, "type for word", own, hypernym.lastWord());
  }

  private void overlap(
      CandidatePair pair, Form hyponym, Form hypernym, String origin, Features out) {
    out.flag(
        WORDING,
        "longer hypernym",
        origin,
        digit(4 + Math.max(-3, Math.min(3, hypernym.length() - hyponym.length()))));
    out.flag(NOUN_TYPES, "bases", hyponym.basis().name(), hypernym.basis().name());
    String narrow = graph.key(pair.hyponym());
    String broad = graph.key(pair.hypernym());
    String overlap;
    if (graph.hasHead(pair.hyponym(), pair.hypernym())) {
      overlap = "ends with it";
      out.flag(
          HEAD_WORD,
          "modifier length",
          origin,
          digit(Math.min(5, narrow.length() - broad.length())));
      out.flag(
          HEAD_WORD,
          "head words",
          digit(Math.min(3, hypernym.words())),
          digit(Math.min(4, hyponym.words() - hypernym.words())));
    } else if (graph.hasHead(pair.hypernym(), pair.hyponym())) {
      overlap = "ends it";
    } else if (graph.language().contains(narrow, broad)) {
      overlap = "contains it";
    } else if (graph.language().contains(broad, narrow)) {
      overlap = "is in it";
    } else if (hyponym.lastWord().equals(hypernym.lastWord())) {
      overlap = "same last word";
    } else if (hyponym.ending().equals(hypernym.ending())) {
      overlap = "same ending";
    } else {
      overlap = narrow.regionMatches(0, broad, 0, 1) ? "same start" : "none";
    }
    out.flag(HEAD_WORD, "overlap", overlap);
    out.flag(HEAD_WORD, "overlap", overlap, origin);
    out.flag(HEAD_WORD, "overlap for type", overlap, hypernym.type().name());
  }

  /** A value with one weight for all origins, and a correction for this one. */
  private static void both(Features out, String name, String value, String origin) {
    out.flag(WORDING, name, value);
    out.flag(WORDING, name, value, origin);
  }
}
