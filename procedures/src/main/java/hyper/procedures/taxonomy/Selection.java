package hyper.procedures.taxonomy;

import hyper.core.settings.Settings;
import hyper.procedures.read.LazyGraph;
import hyper.procedures.read.Within;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The terms that a run is about: those that {@code terms} and {@code within} name, or else all. */
record Selection(BitSet terms, List<String> unknown) {

  Selection(LazyGraph graph, Settings settings) {
    this(new BitSet(), new ArrayList<>());
    for (String name : settings.get(ExtractJob.TERMS)) {
      List<Integer> named = graph.allNamed(name);
      named.forEach(term -> terms.set(graph.decisions().survivor(term)));
      if (named.isEmpty()) {
        unknown.add(name);
      }
    }
    if (settings.isGiven(Within.KEY)) {
      BitSet under = new BitSet();
      new Within(graph, settings).terms().forEach(under::set);
      if (settings.isGiven(ExtractJob.TERMS)) {
        terms.and(under);
      } else {
        terms.or(under);
      }
    } else if (!settings.isGiven(ExtractJob.TERMS)) {
      terms.or(graph.everyTerm());
    }
  }

  static boolean isPartial(Settings settings) {
    return settings.isGiven(ExtractJob.TERMS) || settings.isGiven(Within.KEY);
  }
}
