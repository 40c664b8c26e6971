package hyper.loaders.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class FormatTest {
  private static String printed(Format format) {
    Table table = new Table("term", "score");
    table.add("𠮷野家", 0.123456); // a name of three wide characters
    table.add("ｽﾏﾎ", null); // "smartphone" in three narrow ones
    table.add("a\t\"\033", 12L);
    StringWriter text = new StringWriter();
    table.sendTo(format.printer(new PrintWriter(text)));
    return text.toString();
  }

  @Test
  void aTableAlignsWideCharactersAndHoldsNoControls() {
    assertThat(printed(Format.TABLE))
        .isEqualToNormalizingNewlines(
            """
            term     score
            ------  ------
            𠮷野家  0.1235
            ｽﾏﾎ
            a "         12
            """);
  }

  @Test
  void programsGetEveryDigitAndCharacter() {
    assertThat(printed(Format.TSV))
        .isEqualTo("term\tscore\n𠮷野家\t0.123456\nｽﾏﾎ\t\n\"a\t\"\"\033\"\t12\n");
    assertThat(printed(Format.JSON)).contains("{\"term\":\"a\\t\\\"\\u001B\",\"score\":12}");
  }
}
