package hyper.core.text;

import hyper.core.WordList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the headings of one document: which name a class, which divide a list, which bar it. */
final class Headings {
  /** The types of nouns that head a list of their members. Others, such as 歴史, head a topic. */
  private static final Set<NounType> THINGS =
      EnumSet.of(
          NounType.PERSON,
          NounType.BEING,
          NounType.PEOPLE,
          NounType.ORGANIZATION,
          NounType.FACILITY,
          NounType.PLACE,
          NounType.LANDFORM,
          NounType.CELESTIAL,
          NounType.ANIMAL,
          NounType.PLANT,
          NounType.MICROBE,
          NounType.FOOD,
          NounType.DRUG,
          NounType.SUBSTANCE,
          NounType.ARTIFACT,
          NounType.VEHICLE,
          NounType.WORK,
          NounType.SOFTWARE,
          NounType.LANGUAGE,
          NounType.EVENT,
          NounType.DISEASE);

  /** The types of things that are made of others, so that a list may as well be of their parts. */
  private static final Set<NounType> MADE =
      EnumSet.of(NounType.FOOD, NounType.ARTIFACT, NounType.VEHICLE);

  private static final int MAX_LENGTH = 40;

  /** Matches nothing. */
  private static final String NEVER = "(?!)";

  /** A section's number, its remarks in brackets, and a closing colon. */
  private static final Pattern DECORATION =
      Pattern.compile(
          "^(?:\\d{1,2}(?:[.．-]\\d{1,2})*[.．、)）\\s]|[一二三四五六七八九十]{1,3}、|第.{1,3}[章節节])"
              + "|[（(][^（）()]*[）)]|[【】■●◆▼]|[：:]$");

  private static final Pattern INDEX =
      Pattern.compile(
          "(?:[\\p{IsHiragana}\\p{IsKatakana}A-Za-z0-9]行?[\\s\\p{P}~～]*){1,2}|.*\\d(?:年代?|世紀|世纪|月).{0,3}");

  private static final Map<String, Rules> RULES = new ConcurrentHashMap<>();

  private final Language language;
  private final Rules rules;
  private final Map<String, String> plainForms = new HashMap<>();
  private final Map<List<String>, Optional<NamedClass>> classes = new HashMap<>();

  /**
   * The class that a heading names.
   *
   * @param announced whether the heading says that members follow, as 果物の一覧 and 果物の種類 do
   */
  record NamedClass(String name, NounType type, boolean announced) {}

  /** The patterns of a language's headings.txt, which says what each is for. */
  private record Rules(
      Pattern barred,
      Pattern divider,
      Pattern list,
      Pattern kinds,
      Pattern modifier,
      Pattern conjunction,
      Pattern role,
      Pattern topic,
      Pattern broad,
      List<Pattern> introductions) {
    static Rules of(String code) {
      Map<String, List<String>> words = new HashMap<>();
      for (String line : WordList.lines(Headings.class, code + "/headings.txt")) {
        List<String> fields = List.of(line.split("\\s+"));
        words
            .computeIfAbsent(fields.get(0), use -> new ArrayList<>())
            .addAll(fields.subList(1, fields.size()));
      }
      return new Rules(
          Pattern.compile("(?i)" + any(words, "barred")),
          Pattern.compile("(?:" + any(words, "divider") + ")$"),
          Pattern.compile(
              "[の的]?(?:"
                  + any(words, "list")
                  + ")(?:/.*| .{1,3})?$|^(?:"
                  + any(words, "list-start")
                  + ")"),
          Pattern.compile("[の的]?(?:" + any(words, "kinds") + ")$"),
          Pattern.compile("^(?:" + any(words, "modifier") + ")+(?=..)|(?:など|等)$"),
          Pattern.compile("[・･、，,/／&＆]|" + any(words, "conjunction")),
          Pattern.compile("(?:" + any(words, "role") + ")$"),
          Pattern.compile(any(words, "topic")),
          Pattern.compile("(?:" + any(words, "broad") + ")$"),
          words.getOrDefault("introduction", List.of()).stream()
              .map(form -> Pattern.compile(form + "[。．：:]?"))
              .toList());
    }

    private static String any(Map<String, List<String>> words, String use) {
      return String.join("|", words.getOrDefault(use, List.of(NEVER)));
    }
  }

  Headings(Language language) {
    this.language = language;
    this.rules = RULES.computeIfAbsent(language.code(), Rules::of);
  }

  /**
   * The heading that a paragraph above a list amounts to: itself if it is short and no sentence, or
   * what it says will follow (野菜 in 野菜は以下のとおり).
   */
  Optional<String> caption(String paragraph) {
    if (paragraph.isEmpty() || paragraph.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String normal = language.normalize(paragraph);
    for (Pattern introduction : rules.introductions) {
      Matcher sentence = introduction.matcher(normal);
      if (sentence.matches()) {
        return Optional.of(sentence.group(1));
      }
    }
    return Optional.of(normal).filter(text -> text.chars().noneMatch(c -> "。．，！？".indexOf(c) >= 0));
  }

  /** Whether nothing below this heading is a member of anything: 関連項目, 脚注, 目次. */
  boolean isBarred(String heading) {
    return heading.length() <= MAX_LENGTH && rules.barred.matcher(plain(heading)).find();
  }

  /** Whether the heading only sorts the members of a longer list, by letter, date or place. */
  boolean isDivider(String heading) {
    String plain = heading.length() > MAX_LENGTH ? "" : plain(heading);
    if (plain.isEmpty()) {
      return false;
    }
    return INDEX.matcher(plain).matches()
        || rules.divider.matcher(plain).find()
        || language.phrase(plain).words().stream().allMatch(word -> word.tag() == Word.Tag.PLACE);
  }

  /** Whether an item is itself the title of a list, as those of an index are. */
  boolean namesAList(String item) {
    return rules.list.matcher(Title.of(item).name()).find();
  }

  /**
   * The class that a heading names.
   *
   * @param subject the heading or title above it, whose kinds a bare 種類 lists
   */
  Optional<NamedClass> classOf(String heading, String subject) {
    if (heading.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    return classes.computeIfAbsent(
        List.of(subject, heading), both -> read(inFull(heading, subject)));
  }

  private String inFull(String heading, String subject) {
    String plain = plain(heading);
    String core = rules.modifier.matcher(plain).replaceAll("");
    return rules.kinds.matcher(core).matches() && subject.length() <= MAX_LENGTH
        ? plain(subject) + (language.hasSpaces() ? " " : "") + core
        : plain;
  }

  /** The class that the title of a list page names: 漫画家 for 日本の漫画家一覧. */
  Optional<NamedClass> classOfListPage(String title) {
    return classOf(title, "").filter(NamedClass::announced);
  }

  private Optional<NamedClass> read(String heading) {
    Matcher list = rules.list.matcher(heading);
    Matcher kinds = rules.kinds.matcher(heading);
    String listed = (list.find() ? list : kinds).replaceFirst("");
    boolean announced = listed.length() < heading.length();
    String phrase = rules.modifier.matcher(listed).replaceAll("").strip();
    // Most headings are turned down by their last characters, which spares the segmenter.
    if (!announced && !THINGS.contains(typeOfEnding(phrase))) {
      return Optional.empty();
    }
    if (phrase.isEmpty() || rules.conjunction.matcher(phrase).find()) {
      return Optional.empty();
    }
    String name = rules.modifier.matcher(lastNoun(phrase)).replaceAll("");
    if (name.isEmpty()
        || language.isStopWord(language.key(name))
        || rules.role.matcher(name).find()) {
      return Optional.empty();
    }
    Form form = Form.of(language, name);
    boolean fitsHeading =
        announced
            ? THINGS.contains(form.type()) || form.lastTag() != Word.Tag.VERBAL_NOUN
            : headsItsMembers(name, form.type()) && !isName(phrase);
    boolean isHead =
        phrase.endsWith(name) || language.hasHead(language.key(phrase), language.key(name));
    return fitsHeading && isHead && !form.proper()
        ? Optional.of(new NamedClass(name, form.type(), announced))
        : Optional.empty();
  }

  private NounType typeOfEnding(String phrase) {
    return NounTypes.of(language).type(language.key(phrase));
  }

  /** Whether a list under this noun alone is likely to be of its members. */
  private boolean headsItsMembers(String noun, NounType type) {
    return THINGS.contains(type)
        && !rules.topic.matcher(noun).matches()
        && (!MADE.contains(type) || rules.broad.matcher(noun).find());
  }

  /** Whether a heading names one thing, as 京都大学 does and 京都の大学 does not. */
  private boolean isName(String phrase) {
    Form form = Form.of(language, phrase);
    boolean rare =
        form.words() > 1 && form.firstTag() == Word.Tag.UNKNOWN && form.script().contains("k");
    return !form.clause() && (form.proper() || rare);
  }

  /**
   * The language's own rule turns down words such as 城市, which in a title's qualifier are places.
   */
  private String lastNoun(String phrase) {
    String name = language.className(phrase);
    return !name.isEmpty()
        ? name
        : Stream.concat(Stream.of(phrase), language.phrase(phrase).heads().stream())
            .filter(
                noun -> noun.length() > 1 && Form.of(language, noun).basis() == Form.Basis.WHOLE)
            .findFirst()
            .orElse("");
  }

  private String plain(String heading) {
    return plainForms.computeIfAbsent(
        heading, text -> DECORATION.matcher(language.normalize(text)).replaceAll("").strip());
  }
}
