package hyper.loaders.tree;

import hyper.loaders.console.Console;
import hyper.loaders.console.Table;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The classes below one term, each under its best parent. */
public final class ClassTree {
  private final String lang;
  private final Branch root;

  ClassTree(String lang, Branch root) {
    this.lang = lang;
    this.root = root;
  }

  /** One row a class, parents first. */
  public static Table table(List<ClassTree> trees) {
    Table table =
        new Table("lang", "term", "parent", "level", "score", "instances", "hidden", "products");
    trees.forEach(tree -> tree.addRows(tree.root, null, 0, table));
    return table;
  }

  private void addRows(Branch branch, @Nullable String parent, long level, Table table) {
    Double score = parent == null ? null : branch.score;
    table.add(
        lang, branch.name, parent, level, score, branch.instances, branch.hidden, branch.products);
    branch.children.forEach(child -> addRows(child, branch.name, level + 1, table));
  }

  public void draw(PrintWriter out) {
    out.println(
        Console.printable(root.name + " [" + lang + "]" + products(root) + instances(root)));
    drawChildren(root, "", out);
  }

  private static void drawChildren(Branch parent, String indent, PrintWriter out) {
    for (int i = 0; i < parent.children.size(); i++) {
      Branch child = parent.children.get(i);
      boolean last = i == parent.children.size() - 1 && parent.hidden == 0;
      String label =
          child.name
              + String.format(Locale.ROOT, "  %.2f", child.score)
              + products(child)
              + instances(child);
      out.println(indent + (last ? "└── " : "├── ") + Console.printable(label));
      drawChildren(child, indent + (last ? "    " : "│   "), out);
    }
    if (parent.hidden > 0) {
      out.println(indent + "└── … " + parent.hidden + " more");
    }
  }

  private static String products(Branch branch) {
    return branch.products == 0
        ? ""
        : String.format(
            Locale.ROOT, "  %,d product%s", branch.products, branch.products == 1 ? "" : "s");
  }

  private static String instances(Branch branch) {
    long others = branch.instances - branch.examples.size();
    return branch.instances == 0
        ? ""
        : "  ("
            + String.join(", ", branch.examples)
            + (others > 0 ? " and " + others + " more)" : ")");
  }
}
