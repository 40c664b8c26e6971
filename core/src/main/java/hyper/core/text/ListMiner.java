package hyper.core.text;

import hyper.core.text.Outline.Item;
import hyper.core.text.Outline.ItemList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the members that a document lists under a heading that names their class. Most lists under
 * such a heading are about the class and not of it (facts, steps, places where it is found), so the
 * items of a list are judged together: by whether they are names, and by their noun types.
 */
final class ListMiner {
  /** Of a list with more sentences than this, even the short items are statements. */
  private static final double MAX_UNNAMED = 0.5;

  /** The share of a list's names that must have the class's type to confirm it. */
  private static final double MIN_FITTING = 0.3;

  /** How many headings and items above a list are tried as its class. */
  private static final int MAX_REACH = 5;

  private final Language language;
  private final Headings headings;
  private final Document document;
  private final Findings findings;
  private final Map<String, Form> forms = new HashMap<>();

  /** What the noun types of a list's items say about a class. */
  private enum Verdict {
    CONFIRMED,
    OPEN,
    REFUTED
  }

  /** An item, and the items below it. */
  private record Branch(Item item, List<Item> below) {}

  private record Member(Branch branch, ItemName name, NounType.Fit fit) {}

  ListMiner(Language language, Document document, Findings findings) {
    this.language = language;
    this.headings = new Headings(language);
    this.document = document;
    this.findings = findings;
  }

  void mine() {
    for (ItemList list : document.outline().lists()) {
      List<String> above = new ArrayList<>(list.headings());
      headings.caption(list.introduction()).ifPresent(above::add);
      if (above.stream().noneMatch(headings::isBarred)) {
        mine(list.items(), above);
      }
    }
  }

  /** Mines the outermost items, and then those below each, for which it serves as a heading. */
  private void mine(List<Item> items, List<String> above) {
    List<Branch> branches = branches(items);
    mineSiblings(branches, above);
    for (Branch branch : branches) {
      String text = branch.item.text();
      if (!branch.below.isEmpty() && above.size() < 2 * MAX_REACH && !headings.isBarred(text)) {
        above.add(text);
        mine(branch.below, above);
        above.remove(above.size() - 1);
      }
    }
  }

  private static List<Branch> branches(List<Item> items) {
    List<Branch> branches = new ArrayList<>();
    for (int start = 0, end; start < items.size(); start = end) {
      end = start + 1;
      while (end < items.size() && items.get(end).depth() > items.get(start).depth()) {
        end++;
      }
      branches.add(new Branch(items.get(start), items.subList(start + 1, end)));
    }
    return branches;
  }

  /** Tries the nearest heading first, and last the title of a list page. */
  private void mineSiblings(List<Branch> branches, List<String> above) {
    for (int i = above.size() - 1; i >= Math.max(0, above.size() - MAX_REACH); i--) {
      String heading = above.get(i);
      String subject = i > 0 ? above.get(i - 1) : document.title();
      Optional<Headings.NamedClass> named = headings.classOf(heading, subject);
      if (named.isPresent()
          && report(branches, heading, named.get(), above.subList(i + 1, above.size()))) {
        return;
      }
    }
    if (document.kind() == Document.Kind.TEXT) {
      headings
          .classOfListPage(document.title())
          .ifPresent(named -> report(branches, document.title(), named, above));
    }
  }

  /**
   * Reports the items as members, and says whether it did.
   *
   * @param between the headings and items between this heading and the items
   */
  private boolean report(
      List<Branch> branches, String heading, Headings.NamedClass named, List<String> between) {
    List<Member> members = new ArrayList<>();
    int unnamed = 0;
    for (Branch branch : branches) {
      List<ItemName> names = ItemName.of(normalized(branch.item), named.type());
      int before = members.size();
      for (ItemName name : names) {
        Form form = forms.computeIfAbsent(name.term(), term -> Form.of(language, term));
        if ((name.marked() || isNoun(name, form)) && !headings.namesAList(name.term())) {
          members.add(new Member(branch, name, fit(name, form, named)));
        }
      }
      unnamed += members.size() == before ? 1 : 0;
    }
    Verdict verdict = unnamed > MAX_UNNAMED * branches.size() ? Verdict.REFUTED : verdict(members);
    boolean direct = verdict != Verdict.REFUTED && between.stream().allMatch(headings::isDivider);
    if (verdict == Verdict.REFUTED || (verdict == Verdict.OPEN && !direct)) {
      return false;
    }
    for (Member member : members) {
      boolean fits = member.fit == NounType.Fit.SAME;
      // An item with others below it is more often the name of a group than a member.
      if (fits || (member.fit != NounType.Fit.CLASH && member.branch.below.isEmpty())) {
        String suffix = !fits && member.name.doubtful() ? "-weak" : suffix(named, verdict, direct);
        findings.evidence(
            member.name.term(), named.name(), Findings.HEADING + suffix, example(heading, member));
      }
    }
    return true;
  }

  /** An article's title is left as the wiki spells it. */
  private Item normalized(Item item) {
    return item.article().isEmpty()
        ? new Item(
            item.depth(), language.normalize(item.text()), language.normalize(item.label()), "")
        : item;
  }

  private static String example(String heading, Member member) {
    return new NormalizedSentence(member.name.term(), heading + ": " + member.branch.item.text())
        .example(0);
  }

  private boolean isNoun(ItemName name, Form form) {
    return form.nounPhrase()
        && !form.clause()
        && form.lastTag() != Word.Tag.NUMBER
        && !language.isStopWord(language.key(name.term()));
  }

  private NounType.Fit fit(ItemName name, Form form, Headings.NamedClass named) {
    String key = language.key(Title.of(name.term()).name());
    if (language.hasHead(key, language.key(named.name()))) {
      return NounType.Fit.SAME;
    }
    if (named.type() == NounType.WORK && name.quoted()) {
      return NounType.Fit.SAME;
    }
    NounType.Fit fit = form.type().fit(named.type());
    if (!name.marked()
        && form.lastTag() == Word.Tag.VERBAL_NOUN
        && fit == NounType.Fit.UNKNOWN
        && named.type() != NounType.UNKNOWN) {
      return NounType.Fit.CLASH; // What one does with the class, such as 設定 under ソフトウェア.
    }
    // A work may be called anything, and the last character of any name may match by chance.
    boolean chance =
        named.type() == NounType.WORK
            ? form.basis() != Form.Basis.TAG
            : form.basis() == Form.Basis.ENDING;
    return fit == NounType.Fit.CLASH && chance ? NounType.Fit.UNKNOWN : fit;
  }

  private static Verdict verdict(List<Member> members) {
    long fitting = members.stream().filter(member -> member.fit == NounType.Fit.SAME).count();
    long clashing = members.stream().filter(member -> member.fit == NounType.Fit.CLASH).count();
    if (fitting >= MIN_FITTING * members.size() && fitting > 2 * clashing) {
      return Verdict.CONFIRMED;
    }
    return members.size() < 2 || clashing > MIN_FITTING * members.size()
        ? Verdict.REFUTED
        : Verdict.OPEN;
  }

  private static String suffix(Headings.NamedClass named, Verdict verdict, boolean direct) {
    if (!direct) {
      return "-outer";
    }
    if (named.announced()) {
      return "-list";
    }
    return verdict == Verdict.CONFIRMED ? "" : "-open";
  }
}
