package hyper.loaders.report;

import java.util.List;

/** The largest roots with their coverage, each opening onto two more levels. */
record TreeTop(Html html, long classified) {
  static final int ROOTS = 20;
  private static final int OPEN = 3;
  private static final int WIDTH = 8;

  void write(List<Term> roots) {
    html.add(
        "<p>Click a root to open it. Each number counts the terms below a class, and each bar is a"
            + " root's share of the terms that have a class. A term may lie below several. Edges"
            + " that score under 0.5 are left out.</p>");
    for (int i = 0; i < Math.min(ROOTS, roots.size()); i++) {
      root(roots.get(i), i < OPEN);
    }
    if (roots.size() > ROOTS) {
      html.add("<p class=none>Smaller roots: %,d.</p>", roots.size() - ROOTS);
    }
  }

  private void root(Term root, boolean open) {
    double percent = 100.0 * root.size / classified;
    html.add(open ? "<details open>" : "<details>");
    html.add(
        "<summary><b><bdi>%s</bdi></b><span class=n>%,d</span>"
            + "<span class=bar><i style=\"width:%.1f%%\"></i></span>"
            + "<span class=n>%.1f%%</span></summary><table>",
        root.name, root.size, percent, percent);
    List<Term> subclasses = root.largestMembers(WIDTH).stream().filter(Term::isClass).toList();
    for (Term subclass : subclasses) {
      html.add("<tr><th>");
      name(subclass);
      html.add("</th><td>");
      names(subclass.members);
      html.add("</td></tr>");
    }
    List<Term> others = root.members.stream().filter(term -> !subclasses.contains(term)).toList();
    if (!others.isEmpty()) {
      html.add("<tr><th class=none>also directly below</th><td>");
      names(others);
      html.add("</td></tr>");
    }
    html.add("</table></details>");
  }

  private void names(List<Term> terms) {
    terms.stream().sorted(Term.LARGEST_FIRST).limit(WIDTH).forEach(this::name);
    if (terms.size() > WIDTH) {
      html.add("<span class=\"term none\">and %,d more</span>", terms.size() - WIDTH);
    }
  }

  private void name(Term term) {
    if (term.isClass()) {
      html.add("<span class=term><bdi>%s</bdi> <small>%,d</small></span>", term.name, term.size);
    } else {
      html.add("<span class=term><bdi>%s</bdi></span>", term.name);
    }
  }
}
