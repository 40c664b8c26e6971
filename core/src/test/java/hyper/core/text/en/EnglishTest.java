package hyper.core.text.en;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.findings.Statement;
import hyper.core.text.Document;
import hyper.core.text.Found;
import hyper.core.text.Language;
import hyper.core.text.LanguageFilter;
import hyper.core.text.LexicalPattern;
import hyper.core.text.Miner;
import hyper.core.text.NormalizedSentence;
import hyper.core.text.Outline;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnglishTest {
  private static final Language EN = English.INSTANCE;

  private static Found mine(Document document) {
    Found found = new Found();
    new Miner(EN).mine(document, found);
    return found;
  }

  private static List<String> split(String list) {
    return list.equals("-") ? List.of() : List.of(list.split("; "));
  }

  @ParameterizedTest
  @CsvSource({
    "Dogs, dog",
    "Cities, city",
    "movies, movie",
    "buses, bus",
    "houses, house",
    "Wolves, wolf",
    "People, person",
    "glasses, glass",
    "T-Shirts, t shirt",
    "physics, physics",
    "topics, topic",
    "series, series",
    "Paris, paris",
    "US, US",
    "us, us",
    "US Army, us army",
    "ＴＶｓ, tv"
  })
  void keysFoldCaseAndPlurals(String name, String key) {
    assertThat(EN.key(name)).isEqualTo(key);
  }

  @Test
  void anyTextCanBeMinedAndTheKeyOfAKeyIsItself() {
    List<String> parts =
        List.of(
            " ",
            " ",
            " ",
            "men",
            "s",
            "ies",
            "US",
            "-",
            ",",
            "(",
            ")",
            "\"",
            ".",
            "\n",
            "of ",
            "İ",
            " such as ",
            " is a ",
            " and other ",
            "Cats",
            "dogs",
            " kind of ",
            "'s",
            "𠮷",
            "1");
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      String text =
          random
              .ints(1 + round % 14, 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());
      assertThat(EN.key(EN.key(text))).as(text).isEqualTo(EN.key(text));
      assertThat(EN.phrase(text).heads()).as(text).doesNotContain("");
      assertThat(mine(Document.of("", "Cats", text)).pairs)
          .as(text)
          .noneMatch(pair -> pair.endsWith(">"));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          scar | -
          biochemistry | chemistry
          bank of England | bank
          electric sports cars | sports car; car
          Films directed by Ann Lee | film
          Dog Toys | toy
          Michael Bishop | -
          Lake Garda | lake
          Ohio River | river
          artificial body of water | body of water
          """)
  void headsAreWholeWordsBeforeAnyPreposition(String name, String heads) {
    assertThat(EN.phrase(name).heads()).isEqualTo(split(heads));
  }

  @Test
  void aTermIsNamedInTheSingularIfItsSourceHasThat() {
    FindingCollector collector = new FindingCollector(EN);
    collector.add(Finding.Kind.CATEGORY, Statement.of("human rights", "People", 1), 0);
    collector.add(Finding.Kind.CATEGORY, Statement.of("human right", "person", 1), 1);
    assertThat(collector.findings())
        .filteredOn(finding -> finding.key().kind() == Finding.Kind.SPELLING)
        .extracting(Finding::first)
        .containsExactlyInAnyOrder("human rights", "person");
  }

  @Test
  void keysAreComparedWordByWord() {
    assertThat(EN.hasHead("bank of england", "bank")).isTrue();
    assertThat(EN.hasHead("bank of england", "england")).isFalse();
    assertThat(EN.hasHead("scar", "car")).isFalse();
    assertThat(EN.endsWith("scar", "car")).isFalse();
    assertThat(EN.endsWith("cable car", "car")).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          We grow vegetables such as leeks, beets and kale. | leek>vegetable; beet>vegetable; kale>vegetable
          She visited cities in Italy such as Rome and Milan. | Rome>city; Milan>city
          Growers favour apples such as Braeburn. | Braeburn>apple
          He read such authors as Austen and Dickens. | Austen>author; Dickens>author
          They mine copper, zinc and other metals. | copper>metal; zinc>metal
          Several musical instruments (including the oboe) were lost. | oboe>musical instrument
          He made movies like "Blue Harbour" and "The Long Night". | Blue Harbour>movie; The Long Night>movie
          A lute is a kind of instrument. | lute>instrument
          We met in Ghent, a city in Belgium. | Ghent>city
          It needs metals such as iron, and prices are high. | iron>metal
          A whale is not a fish. | -
          It is a myth that a bat is a bird. | -
          The film is a comedy. | -
          The capital of France is a city. | -
          I like apples. | -
          """)
  void patternsGiveSingularMembersAndClasses(String text, String pairs) {
    assertThat(mine(Document.of("", "", text)).pairs).isEqualTo(split(pairs));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Okapi | The okapi is a rare, beautiful mammal that lives in forests. | okapi>mammal definition
          Newt | Newts (Pleurodelinae) are a type of salamander. | Newt>salamander definition
          Ann Lee | Ann Mary Lee (born 2 May 1950) is a Welsh poet and teacher. | Ann Lee>poet definition; Ann Lee>teacher definition-and
          Ann Lee | Ann Lee is an American movie and stage actor. | Ann Lee>movie definition-weak; Ann Lee>stage actor definition-and
          Ann Lee | Ann Lee (born 1950) is the daughter of Tom Lee. | Ann Lee>person definition-person
          Elm, Ohio | Elm is a village located in Ohio. | Elm, Ohio>village definition
          Torque | In physics, torque is a quantity of rotation. | torque>quantity definition
          Wales | The history of Wales is a long story. | -
          """)
  void anOpeningDefinesItsTitle(String title, String text, String evidence) {
    assertThat(mine(Document.of("", title, text)).evidence)
        .filteredOn(one -> one.contains(" definition"))
        .isEqualTo(split(evidence));
  }

  @Test
  void onlyPluralCategoriesNameAClass() {
    List<String> categories = List.of("Rivers of Kent", "River ecology", "1950 births", "Kent");
    Found found =
        mine(
            new Document("", Document.Kind.ARTICLE, "Stour", "", categories, List.of(), List.of()));
    assertThat(found.evidence).containsExactly("Stour>river plural-category");
    assertThat(found.categories).hasSize(4);
  }

  @Test
  void aListBelongsToItsHeading() {
    List<Outline.Item> items =
        Stream.of("Brie", "Gouda (from Holland)", "Feta")
            .map(text -> new Outline.Item(0, text, "", ""))
            .toList();
    for (String heading :
        List.of("Cheeses", "Types of cheese", "List of French cheeses", "See also")) {
      Outline outline = new Outline(List.of(new Outline.ItemList(List.of(heading), "", items)));
      assertThat(mine(Document.of("", "", "").withOutline(outline)).pairs)
          .as(heading)
          .isEqualTo(
              split(heading.equals("See also") ? "-" : "Brie>cheese; Gouda>cheese; Feta>cheese"));
    }
  }

  @Test
  void sentencesEndAtStopsButNotAtAbbreviationsOrWraps() {
    String text =
        "Dr. J. Smith paid $3.50 in the U.S. last May.[2] He keeps many small animals such as\n"
            + "mice and rats. Why?\nPets\nCats";
    assertThat(EN.sentences(text))
        .extracting(NormalizedSentence::text)
        .containsExactly(
            "Dr. J. Smith paid $3.50 in the U.S. last May.",
            "He keeps many small animals such as mice and rats.",
            "Why?",
            "Pets",
            "Cats");
  }

  @Test
  void aUsersTriggerMayHaveSeveralWords() {
    Found found = new Found();
    EN.with(
            List.of(LexicalPattern.parse("mine", "class ranging from|led by list")),
            List.of("Anvils"))
        .mine("We sell tools ranging from hammers and anvils.", found);
    assertThat(found.evidence).containsExactly("hammer>tool mine");
  }

  @Test
  void otherLanguagesAreKeptOut() {
    LanguageFilter filter = new LanguageFilter(EN);
    assertThat(
            filter.foreignLanguage(
                "Le chat est un animal qui vit dans les maisons et les jardins."))
        .isPresent();
    assertThat(filter.foreignLanguage("The cat is an animal that lives in houses.")).isEmpty();

    LanguageFilter japanese = new LanguageFilter(EN);
    japanese.countTerms("猫はとても小さな動物である。");
    assertThatThrownBy(() -> japanese.requireTextInLanguage("a.txt", "--lang %s"))
        .hasMessage("a.txt: this is Japanese, not English. Use --lang ja.");
  }
}
