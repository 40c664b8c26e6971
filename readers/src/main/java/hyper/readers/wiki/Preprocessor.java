package hyper.readers.wiki;

import hyper.readers.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The first pass over wikitext, which settles all that nests or spans lines: tags, templates,
 * variants, files and categories. It copies the text and keeps a stack of open brackets; when one
 * closes, what was copied since it opened is replaced by what it shows.
 */
final class Preprocessor {
  /** Stands where a template showed nothing known. XML cannot hold this character. */
  static final char GAP = '\1';

  private static final List<String> HIDDEN_CATEGORY =
      List.of(
          "__HIDDENCAT__",
          "__カテゴリ非表示__",
          "__カテ非表示__",
          "__非表示カテ__",
          "__隠しカテゴリ__",
          "__隐藏分类__",
          "__隱藏分類__");

  private enum Bracket {
    TEMPLATE("{{", "}}"),
    PARAMETER("{{{", "}}}"),
    LINK("[[", "]]"),
    VARIANTS("-{", "}-");

    final String open;
    final String close;

    Bracket(String open, String close) {
      this.open = open;
      this.close = close;
    }
  }

  /** An open bracket: where it and its own pipes stand in the output. */
  private record Frame(Bracket bracket, int start, List<Integer> pipes) {}

  /**
   * A page after this pass.
   *
   * @param infoboxes only those above the first heading, since later ones describe other things
   * @param maintenance whether the page serves the wiki's maintenance or only points elsewhere
   * @param movedTo the category that a template redirects it to, or the empty string
   */
  record Result(
      String text,
      List<String> categories,
      List<String> infoboxes,
      boolean disambiguation,
      boolean maintenance,
      String movedTo) {}

  private final String title;
  private final String source;
  private final Tags tags;
  private final StringBuilder out = new StringBuilder();
  private final Deque<Frame> stack = new ArrayDeque<>();
  private final Set<String> categories = new LinkedHashSet<>();
  private final Set<String> infoboxes = new LinkedHashSet<>();
  private boolean inLead = true;
  private boolean disambiguation;
  private boolean maintenance;
  private String movedTo = "";

  private Preprocessor(String title, String source) {
    this.title = title;
    this.source = source;
    this.tags = new Tags(source);
  }

  /** The page, or nothing if its brackets nest, or its templates grow, past the limits. */
  static Optional<Result> run(String title, String source) {
    return new Preprocessor(title, source).run();
  }

  private Optional<Result> run() {
    for (int at = 0; at < source.length(); ) {
      int start = at;
      while (at < source.length() && !isMarkup(source.charAt(at))) {
        at++;
      }
      out.append(source, start, at);
      at = at < source.length() ? markup(at) : at;
      if (stack.size() > Limits.NESTING || out.length() > Limits.PAGE) {
        return Optional.empty();
      }
    }
    String text = out.toString();
    return Optional.of(
        new Result(
            text,
            List.copyOf(categories),
            List.copyOf(infoboxes),
            disambiguation || text.contains("__DISAMBIG__"),
            maintenance || HIDDEN_CATEGORY.stream().anyMatch(text::contains),
            movedTo));
  }

  private static boolean isMarkup(char c) {
    return c <= '}' && (c >= '{' || c == '[' || c == ']' || c == '<' || c == '-' || c == '\n');
  }

  /** Handles the markup at this index, and returns the index after it. */
  private int markup(int at) {
    char c = source.charAt(at);
    Frame top = stack.peek();
    if (c == '<') {
      return tags.read(at, out);
    }
    if (source.startsWith("{{", at)) {
      boolean three = source.startsWith("{{{", at) && !source.startsWith("{{{{", at);
      return open(three ? Bracket.PARAMETER : Bracket.TEMPLATE, at);
    }
    if (source.startsWith("[[", at) && !source.startsWith("[[[", at)) {
      return open(Bracket.LINK, at);
    }
    if (source.startsWith("-{", at) && !source.startsWith("-{{", at)) {
      return open(Bracket.VARIANTS, at);
    }
    if (top == null) {
      inLead &= !source.startsWith("\n==", at);
    } else if (source.startsWith(top.bracket.close, at) && !endsExternalLink(top, at)) {
      close(stack.pop());
      return at + top.bracket.close.length();
    } else if (top.bracket != Bracket.TEMPLATE && source.startsWith("}}", at)) {
      // A bracket left open inside a template must not keep the template open.
      stack.pop();
      return at;
    } else if (c == '|') {
      top.pipes.add(out.length());
    }
    out.append(c);
    return at + 1;
  }

  /** A caption may end in an external link, whose bracket comes before the file's two. */
  private boolean endsExternalLink(Frame top, int at) {
    return top.bracket == Bracket.LINK
        && source.startsWith("]]]", at)
        && !source.startsWith("]]]]", at);
  }

  private int open(Bracket bracket, int at) {
    stack.push(new Frame(bracket, out.length(), new ArrayList<>()));
    out.append(bracket.open);
    return at + bracket.open.length();
  }

  private void close(Frame frame) {
    switch (frame.bracket) {
      case TEMPLATE -> replace(frame, template(new Template(parts(frame))));
      case PARAMETER -> replace(frame, "");
      case VARIANTS -> replace(frame, Variants.choose(parts(frame)));
      case LINK -> link(frame);
    }
  }

  private String template(Template template) {
    if (stack.isEmpty()) {
      disambiguation |= template.marksDisambiguation();
      maintenance |= template.marksMaintenance();
      movedTo = template.categoryRedirect().orElse(movedTo);
      if (inLead) {
        template.infobox().ifPresent(infoboxes::add);
      }
    }
    String text = template.text(title);
    return text.isEmpty() ? String.valueOf(GAP) : text;
  }

  private void link(Frame frame) {
    int end = frame.pipes.isEmpty() ? out.length() : frame.pipes.get(0);
    String target = out.substring(frame.start + Bracket.LINK.open.length(), end);
    switch (Titles.namespace(target)) {
      case CATEGORY -> {
        String category = Titles.normalize(Titles.withoutNamespace(target));
        if (!category.isEmpty()) {
          categories.add(category);
        }
        replace(frame, "");
      }
      case FILE, LANGUAGE -> replace(frame, "");
      case MAIN, OTHER -> out.append(Bracket.LINK.close);
    }
  }

  private List<String> parts(Frame frame) {
    List<String> parts = new ArrayList<>(frame.pipes.size() + 1);
    int start = frame.start + frame.bracket.open.length();
    for (int pipe : frame.pipes) {
      parts.add(out.substring(start, pipe));
      start = pipe + 1;
    }
    parts.add(out.substring(start));
    return parts;
  }

  private void replace(Frame frame, String text) {
    out.setLength(frame.start);
    out.append(text);
  }
}
