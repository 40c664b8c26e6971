package hyper.procedures.query;

import hyper.core.catalogue.placing.CategoryGuess;
import hyper.core.catalogue.typing.Role;
import hyper.core.catalogue.typing.TitlePart;
import hyper.core.catalogue.typing.TypeGuess;
import hyper.core.settings.Settings;
import hyper.core.taxonomy.Closure;
import hyper.core.work.Workers;
import hyper.procedures.catalogue.Catalogue;
import hyper.procedures.catalogue.StoredListing;
import hyper.procedures.catalogue.StoredTree;
import hyper.procedures.catalogue.TypeTerms;
import hyper.procedures.catalogue.Verdict;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.store.EdgeType;
import hyper.procedures.store.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Why a product has, or has not, a type or a category. */
record ListingExplanation(Catalogue catalogue, Verdict verdict, Phrases phrases) {

  /**
   * What is asked about: its id, its score, and which of the listing's relationships lead to it.
   */
  private record Asked(EdgeType type, @Nullable String id, double score, LongPredicate isTarget) {}

  static List<ExplanationRow> of(
      TermIndex index, StoredListing listing, String hypernym, Phrases phrases) {
    Catalogue catalogue =
        new ProductQuery(index, Settings.DEFAULTS, new Workers(1, index.store()::check))
            .catalogueFor(1);
    ListingExplanation explanation =
        new ListingExplanation(
            catalogue, catalogue.judge(List.of(listing)).findFirst().orElseThrow(), phrases);
    return StoredTree.meansCategory(hypernym)
        ? explanation.ofCategory(hypernym)
        : explanation.ofType(hypernym);
  }

  private List<ExplanationRow> ofType(String type) {
    TypeTerms types = catalogue.types();
    Optional<TypeGuess> guess =
        verdict.reading().types().stream()
            .filter(one -> types.areSame(one.name(), type))
            .findFirst();
    Asked asked =
        new Asked(
            EdgeType.IS_A,
            null,
            guess.map(TypeGuess::score).orElse(0.0),
            node -> types.nameOf(node).filter(name -> types.areSame(name, type)).isPresent());
    ExplanationRow first = verdictRow(asked);
    List<ExplanationRow> rows = new ArrayList<>(List.of(first));
    guess.ifPresent(found -> rows.add(typeReason(first, found, true)));
    verdict
        .type()
        .filter(best -> !guess.equals(Optional.of(best)))
        .ifPresent(best -> rows.add(typeReason(first, best, false)));
    rows.addAll(titleRows(first, guess.or(verdict::type)));
    return rows;
  }

  private List<ExplanationRow> ofCategory(String name) {
    StoredTree tree = catalogue.tree();
    String id = tree.require(name);
    CategoryGuess guess = verdict.category().orElse(null);
    while (guess != null && !guess.categoryId().equals(id)) {
      guess = guess.wider();
    }
    ExplanationRow first =
        verdictRow(
            new Asked(
                EdgeType.PLACEMENT,
                id,
                guess == null ? 0 : guess.score(),
                node -> tree.idOf(node).equals(Optional.of(id))));
    List<ExplanationRow> rows = new ArrayList<>(List.of(first));
    boolean isFor = guess != null;
    verdict
        .category()
        .ifPresent(
            best -> {
              String reason =
                  catalogue.isSettled(verdict.listing())
                      ? "given"
                      : best.reason().name().toLowerCase(Locale.ROOT);
              String text =
                  phrases.say("placed." + reason, tree.tree().path(best.categoryId()), best.word());
              rows.add(first.next("reason", text, isFor ? 1.0 : -1.0, List.of(), null));
            });
    verdict.type().ifPresent(type -> rows.add(typeReason(first, type, isFor)));
    rows.addAll(titleRows(first, verdict.type()));
    return rows;
  }

  private ExplanationRow verdictRow(Asked asked) {
    String text =
        verdict.listing().links().stream()
            .filter(link -> link.type() == asked.type() && asked.isTarget().test(link.target()))
            .max(Comparator.comparing(StoredListing.Link::standing))
            .map(this::standing)
            .orElseGet(() -> phrases.say("verdict.notWritten", whyNot(asked.score())));
    return new ExplanationRow(
        "verdict",
        text,
        ExplanationRow.rounded(asked.score()),
        List.of(),
        null,
        catalogue.index().lang(),
        verdict.listing().end().idOrNull(),
        asked.id());
  }

  private String standing(StoredListing.Link link) {
    String signature =
        Ids.relationship(catalogue.index().store().tx(), link.id())
            .map(phrases::signature)
            .orElse("");
    return switch (link.standing()) {
      case WRITTEN, OTHERS ->
          phrases.say(
              "verdict.written",
              phrases.say("edge.extracted", ExplanationRow.rounded(link.score())));
      case GIVEN -> phrases.say("verdict.written", phrases.say("listing.own"));
      case ACCEPTED -> phrases.say("verdict.written", phrases.say("edge.curator", signature));
      case REJECTED -> phrases.say("verdict.rejected", signature);
    };
  }

  private String whyNot(double score) {
    double least = Catalogue.limits(catalogue.index(), Settings.DEFAULTS).get(Closure.MIN_SCORE);
    if (score == 0) {
      return phrases.say("listing.unproposed");
    }
    return score < least
        ? phrases.say("score.low", ExplanationRow.rounded(score), Closure.MIN_SCORE.name(), least)
        : phrases.say("listing.other", ExplanationRow.rounded(score));
  }

  private ExplanationRow typeReason(ExplanationRow first, TypeGuess type, boolean isFor) {
    String text =
        type.start() < 0
            ? phrases.say(type.score() == 1 ? "typed.decided" : "typed.elsewhere", type.name())
            : phrases.say("typed.title", type.name(), title().substring(type.start(), type.end()));
    return first.next("reason", text, isFor ? 1.0 : -1.0, List.of(type.name()), null);
  }

  /** The title with the deciding words marked, and what its other words were taken for. */
  private List<ExplanationRow> titleRows(ExplanationRow first, Optional<TypeGuess> type) {
    String title = title();
    String marked =
        type.filter(guess -> guess.start() >= 0)
            .map(
                guess ->
                    title.substring(0, guess.start())
                        + "⟦"
                        + title.substring(guess.start(), guess.end())
                        + "⟧"
                        + title.substring(guess.end()))
            .orElse(title);
    List<ExplanationRow> rows =
        new ArrayList<>(List.of(first.next("title", marked, null, List.of(), null)));
    Map<Role, List<String>> words = new EnumMap<>(Role.class);
    for (TitlePart part : verdict.reading().parts()) {
      words
          .computeIfAbsent(part.role(), absent -> new ArrayList<>())
          .add(title.substring(part.start(), part.end()));
    }
    words.forEach(
        (role, said) -> rows.add(first.next("words", ProductQuery.label(role), null, said, null)));
    return rows;
  }

  private String title() {
    return verdict.listing().listing().title();
  }
}
