package hyper.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hyper.core.languages.Languages;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceTest {
  private static List<String> split(String text) {
    return Languages.of("ja").sentences(text).stream().map(NormalizedSentence::text).toList();
  }

  @Test
  void endsAtFullStopsAndLineEndsOutsideBrackets() {
    assertThat(split("甲（こう。きのえ）は乙。丙\r\n\n丁！")).containsExactly("甲（こう。きのえ）は乙。", "丙", "丁！");
  }

  @Test
  void anUnclosedBracketSwallowsNothing() {
    assertThat(split("甲（こうは乙。丙。")).containsExactly("甲（こうは乙。", "丙。");
  }

  @Test
  void cutsEndlessTextAndLongExamplesBetweenCharacters() {
    String text = "甲" + "𠮷".repeat(3000);
    List<String> parts = new ArrayList<>(split(text));
    assertThat(String.join("", parts)).isEqualTo(text);
    parts.add(new NormalizedSentence(text, text).example(500));
    assertThat(parts)
        .allSatisfy(part -> assertThat(new String(part.getBytes(UTF_8), UTF_8)).isEqualTo(part))
        .allSatisfy(part -> assertThat(part).hasSizeLessThan(1100));
  }

  @Test
  void segmentsOnlyThePiecesThatAreLookedAtAndEachOnce() {
    List<String> segmented = new ArrayList<>();
    Segmenter byCommas =
        new Segmenter() {
          @Override
          public List<Token> segment(String piece, int offset) {
            segmented.add(piece);
            return List.of(new Token(offset, piece, Word.Tag.NOUN, ""));
          }

          @Override
          public boolean endsPiece(String text, int index) {
            return text.charAt(index) == ',';
          }
        };
    Sentence sentence = new Sentence("ab,cd,ef", byCommas);

    assertThat(sentence.after(3)).isEqualTo(sentence.before(6)).isNotNull();
    assertThat(sentence.after(4)).isNull();
    assertThat(segmented).containsExactly("cd,");
  }
}
