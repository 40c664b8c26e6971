package hyper.procedures.curate;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.review.Question;
import hyper.core.text.Language;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Origin;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Values;
import hyper.procedures.load.Loaded;
import hyper.procedures.load.Row;
import hyper.procedures.read.Merges;
import hyper.procedures.read.Twins;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.neo4j.graphdb.Relationship;

/** All rulings as the rows of one table, which can be saved and loaded again. */
public record DecisionTable(Store store) {
  /** One ruling. A rule's hyponym is a star and its ending. */
  public record Entry(
      String hyponym, String hypernym, String label, String by, String at, String lang) {}

  private record Line(Row row, Decision decision) {}

  private record Subject(String hyponym, String hypernym, boolean merge) {}

  /** A language's rulings, in the order of their terms. */
  public Stream<Entry> read(String lang) {
    Mapping mapping = store.mapping();
    Twins twins = new Merges(store).twins();
    List<Entry> entries = new ArrayList<>();
    Map.of(
            mapping.isA(), Decision.Answer.ACCEPT,
            mapping.notIsA(), Decision.Answer.REJECT,
            mapping.topicRule(), Decision.Answer.REJECT,
            mapping.mergedInto(), Decision.Answer.MERGE)
        .forEach(
            (type, answer) ->
                store.scan(
                    store.tx().findRelationships(type),
                    ruling -> {
                      if ((answer != Decision.Answer.ACCEPT
                              || Origin.of(mapping, ruling) == Origin.CURATOR)
                          && twins.isTerm(ruling.getEndNode(), lang)) {
                        entries.add(entry(ruling, answer, lang, twins));
                      }
                    }));
    return entries.stream()
        .sorted(
            Comparator.comparing(Entry::hypernym)
                .thenComparing(Entry::hyponym)
                .thenComparing(Entry::label));
  }

  private Entry entry(Relationship ruling, Decision.Answer answer, String lang, Twins twins) {
    Mapping mapping = store.mapping();
    return new Entry(
        ruling.isType(mapping.topicRule())
            ? Question.ANY + Values.text(ruling, Property.ENDING)
            : twins.name(ruling.getStartNode()),
        twins.name(ruling.getEndNode()),
        answer.label(),
        Values.text(ruling, Property.BY),
        Decision.time(ruling).map(Decision::print).orElse(""),
        lang);
  }

  /**
   * Applies rows in a transaction that holds Hyper's lock. Rejections come first, so that a table
   * can turn an edge round, and merges last, so that decisions stay with the names that they give.
   *
   * @param lang the language of rows that name none
   * @param user who ruled, for rows that do not say
   */
  public Loaded load(List<?> rows, String lang, String user) {
    Map<String, Map<Subject, Line>> byLanguage = new TreeMap<>();
    long skipped = 0;
    for (Row row : Row.of(rows, "hyponym", "hypernym", "label", "by", "at", "lang")) {
      String hyponym = row.term("hyponym");
      String hypernym = row.term("hypernym");
      Optional<Decision.Answer> answer = answer(row);
      Language language = Languages.of(row.text("lang", lang));
      if (store
          .mapping()
          .user()
          .filter(graph -> !graph.lang().equals(language.code()))
          .isPresent()) {
        throw row.fault("'lang' must be that of the profile");
      }
      String below = language.key(hyponym);
      String above = language.key(hypernym);
      if (answer.isEmpty() || below.isEmpty() || above.isEmpty() || below.equals(above)) {
        skipped++;
        continue;
      }
      Decision decision =
          new Decision(hyponym, hypernym, answer.get(), row.text("by", user), row.time("at"));
      byLanguage
          .computeIfAbsent(language.code(), absent -> new LinkedHashMap<>())
          .merge(
              new Subject(below, above, answer.get() == Decision.Answer.MERGE),
              new Line(row, decision),
              (first, next) -> next.decision.isBefore(first.decision.at()) ? first : next);
    }
    List<Loaded> parts = new ArrayList<>();
    byLanguage.forEach((code, lines) -> parts.add(load(code, lines.values())));
    return new Loaded(
        rows.size(),
        parts.stream().mapToLong(Loaded::terms).sum(),
        parts.stream().mapToLong(Loaded::created).sum(),
        parts.stream().mapToLong(Loaded::updated).sum(),
        skipped);
  }

  private Loaded load(String lang, Collection<Line> lines) {
    List<Line> ordered =
        lines.stream().sorted(Comparator.comparing(line -> line.decision.answer())).toList();
    return Repair.after(
            store,
            lang,
            curator -> {
              long created = 0;
              for (Line line : ordered) {
                String outcome = apply(curator, line);
                if (!outcome.equals(Curator.UNCHANGED) && !outcome.endsWith(Curator.REPLACED)) {
                  created++;
                }
              }
              return new Loaded(
                  lines.size(), curator.newTerms(), created, lines.size() - created, 0);
            })
        .result();
  }

  private static String apply(Curator curator, Line line) {
    try {
      String outcome = curator.rule(line.decision);
      if (line.decision.answer() == Decision.Answer.REJECT) {
        // Or it would withdraw pairs that later rows accept.
        curator.finish();
      }
      return outcome;
    } catch (HyperException e) {
      throw line.row.fault(String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
    }
  }

  private static Optional<Decision.Answer> answer(Row row) {
    return row.text("label", "").equalsIgnoreCase(Decision.Answer.MERGE.label())
        ? Optional.of(Decision.Answer.MERGE)
        : row.label("label").map(yes -> yes ? Decision.Answer.ACCEPT : Decision.Answer.REJECT);
  }
}
