package hyper.core.text;

import java.util.ArrayList;
import java.util.List;

/** Keeps findings as short strings that a test can compare. */
public final class Found implements Findings {
  public final List<String> terms = new ArrayList<>();
  public final List<String> pairs = new ArrayList<>();
  public final List<String> evidence = new ArrayList<>();
  public final List<String> examples = new ArrayList<>();
  public final List<String> coHyponyms = new ArrayList<>();
  public final List<String> categories = new ArrayList<>();
  public final List<String> labels = new ArrayList<>();

  @Override
  public void term(String name) {
    terms.add(name);
  }

  @Override
  public void evidence(String hyponym, String hypernym, String pattern, String sentence) {
    pairs.add(hyponym + ">" + hypernym);
    evidence.add(hyponym + ">" + hypernym + " " + pattern);
    examples.add(sentence);
  }

  @Override
  public void coHyponyms(String term, String other) {
    coHyponyms.add(term + "+" + other);
  }

  @Override
  public void category(String term, String category) {
    categories.add(term + ">" + category);
  }

  @Override
  public void linkLabel(String label, String target) {
    labels.add(label + ">" + target);
  }
}
