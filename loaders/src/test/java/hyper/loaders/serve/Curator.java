package hyper.loaders.serve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Someone at the curation page, with a browser of their own and only a keyboard. */
final class Curator implements AutoCloseable {
  final Chromium chromium;

  private final String name;

  Curator(String name, Path folder) throws IOException {
    this.name = name;
    chromium = new Chromium(folder.resolve(name));
    chromium.devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 1280, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  void visit(int port, String address) {
    chromium.driver.get("http://127.0.0.1:" + port + "/hyper/" + address);
  }

  void logIn(String password) {
    chromium.find(By.cssSelector("dialog.login"));
    type(password, Keys.TAB);
    type(name, Keys.ENTER);
  }

  /** Presses keys, each once the page is no longer busy. */
  void press(CharSequence... keys) {
    for (CharSequence key : keys) {
      chromium.await("an idle page", () -> texts("[aria-busy=true]").isEmpty());
      type(key);
    }
  }

  void type(CharSequence... keys) {
    new Actions(chromium.driver).sendKeys(keys).perform();
  }

  /** Leaves an input method's composition open, with this reading in the field. */
  void compose(String reading) {
    int end = reading.length();
    chromium.devTools(
        "Input.imeSetComposition",
        Map.of("text", reading, "selectionStart", end, "selectionEnd", end));
  }

  /** Enters text as an input method does when a candidate is chosen. */
  void commit(String text) {
    chromium.devTools("Input.insertText", Map.of("text", text));
  }

  void find(String term) {
    press("/");
    commit(term);
    type(Keys.ENTER);
    sees("#tree-cursor", term);
    sees(".panel h1", term);
  }

  /** Chooses a term in the dialog that asks for one. */
  void pick(String term) {
    chromium.find(By.cssSelector("dialog.picker"));
    commit(term);
    type(Keys.ENTER);
  }

  /** Reaches the button with this label by the Tab key, and presses it. */
  void tabTo(String label) {
    sees("button", label);
    chromium.await(
        "the focus on " + label,
        () -> {
          type(Keys.TAB);
          return texts("button:focus").contains(label);
        });
    press(Keys.ENTER);
  }

  /** Waits until an element that the selector matches holds this text. */
  void sees(String selector, String text) {
    chromium.await(
        text + " in " + selector,
        () -> texts(selector).stream().anyMatch(shown -> shown.contains(text)));
  }

  List<String> texts(String selector) {
    return chromium.texts(selector);
  }

  Path downloaded(String fileName) {
    Path file = chromium.downloads.resolve(fileName);
    chromium.await(fileName, () -> Files.exists(file) && file.toFile().length() > 0);
    return file;
  }

  /** Saves the page in both colour schemes, in target/screenshots. */
  void screenshots(String title) {
    for (String scheme : List.of("dark", "light")) {
      chromium.devTools(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
      chromium.screenshot("page-" + title + "-" + scheme);
    }
  }

  @Override
  public void close() throws IOException {
    chromium.close();
  }
}
