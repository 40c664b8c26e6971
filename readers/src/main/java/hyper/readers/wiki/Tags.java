package hyper.readers.wiki;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments and the HTML-like tags of one page. */
final class Tags {
  private static final Pattern TAG =
      Pattern.compile("<(/?)([A-Za-z][A-Za-z0-9]{0,20}+)(?=[\\s/>])([^<>]{0,2000}+)>");

  /** Their content is not prose. */
  private static final Set<String> HIDDEN =
      Titles.names(
          "ref references math chem ce gallery imagemap timeline score graph hiero source"
              + " syntaxhighlight pre mapframe maplink templatedata includeonly inputbox"
              + " categorytree indicator rt rp del s h1 h2 h3 h4 h5 h6");

  private static final Set<String> BLOCK =
      Titles.names("p div li ul ol dl dt dd hr center blockquote poem");
  private static final Set<String> INLINE =
      Titles.names(
          "span small big sup sub u i b em strong code tt var samp kbd cite abbr font ruby rb q bdi"
              + " ins mark dfn strike time wbr tr td th caption tbody thead noinclude onlyinclude"
              + " section templatestyles nowiki");

  private final String source;
  private final Matcher tag;

  /** Searching again for an end that is not there would take quadratic time. */
  private final Set<String> neverClosed = new HashSet<>();

  Tags(String source) {
    this.source = source;
    this.tag = TAG.matcher(source);
  }

  /** Writes what the "<" at this index shows, and returns the index after what it covers. */
  int read(int at, StringBuilder out) {
    if (source.startsWith("<!--", at)) {
      int end = source.indexOf("-->", at);
      return end < 0 ? source.length() : end + "-->".length();
    }
    if (!tag.region(at, source.length()).lookingAt()) {
      out.append('<');
      return at + 1;
    }
    String name = tag.group(2).toLowerCase(Locale.ROOT);
    boolean opens = tag.group(1).isEmpty() && !tag.group(3).endsWith("/");
    int after = tag.end();
    int end = opens && (HIDDEN.contains(name) || name.equals("nowiki")) ? end(name, after) : -1;
    if (end >= 0) {
      if (name.equals("nowiki")) {
        escape(source.substring(after, end), out);
      }
      return tag.end();
    }
    if (name.equals("table")) {
      out.append(opens ? "\n{|\n" : "\n|}\n");
    } else if (name.equals("br")) {
      out.append(' ');
    } else if (BLOCK.contains(name)) {
      out.append("\n\n");
    } else if (!INLINE.contains(name) && !HIDDEN.contains(name)) {
      out.append('<');
      return at + 1;
    }
    return after;
  }

  /** Where the end tag begins, or -1. The matcher is left on it. */
  private int end(String name, int from) {
    if (!neverClosed.contains(name)) {
      for (int at = source.indexOf("</", from); at >= 0; at = source.indexOf("</", at + 1)) {
        if (tag.region(at, source.length()).lookingAt() && tag.group(2).equalsIgnoreCase(name)) {
          return at;
        }
      }
      neverClosed.add(name);
    }
    return -1;
  }

  private static void escape(String text, StringBuilder out) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ("[]{}|'*#:;=!_".indexOf(c) >= 0) {
        out.append("&#").append((int) c).append(';');
      } else {
        out.append(c);
      }
    }
  }
}
