package hyper.readers.document;

import hyper.core.text.Document;
import java.util.List;

final class Extract {
  private Extract() {}

  static Document document(String id, String title, String text, List<String> categories) {
    return Document.of(id, title, text);
  }
}
