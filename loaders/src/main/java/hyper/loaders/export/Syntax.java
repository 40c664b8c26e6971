package hyper.loaders.export;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The formats of an export. */
enum Syntax {
  TSV,
  CSV,
  SKOS,
  GRAPHML,
  SYNONYMS;

  /** The format that a file's ending asks for. An ending that names none asks for a table. */
  static Syntax of(@Nullable Path file) {
    String name = String.valueOf(file).toLowerCase(Locale.ROOT);
    if (name.endsWith(".ttl")) {
      return SKOS;
    }
    if (name.endsWith(".synonyms") || name.endsWith("synonyms.txt")) {
      return SYNONYMS;
    }
    return name.endsWith(".graphml") ? GRAPHML : TSV;
  }

  boolean isTable() {
    return this == TSV || this == CSV;
  }

  /** Writes a format that is no table. The IRIs of SKOS concepts start with {@code base}. */
  void write(Concepts concepts, PrintWriter out, String base) {
    if (this == SKOS) {
      new Skos(out, base).write(concepts);
    } else if (this == SYNONYMS) {
      new SynonymRules(out).write(concepts);
    } else {
      new GraphMl(out).write(concepts);
    }
  }
}
