package hyper.readers;

import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.findings.Totals;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Mines documents and adds up what they say, as a load does. */
public final class Mined {
  private Mined() {}

  public static List<Finding> totals(String lang, List<Document> documents, Finding.Kind kind) {
    FindingCollector collector = new FindingCollector(Languages.of(lang));
    for (int i = 0; i < documents.size(); i++) {
      collector.mine(documents.get(i), i);
    }
    List<Finding> all = new ArrayList<>();
    Totals totals = new Totals(all::add);
    collector.findings().stream().sorted(Comparator.comparing(Finding::key)).forEach(totals::add);
    totals.finish();
    return all.stream().filter(total -> total.key().kind() == kind).toList();
  }

  public static String pair(Finding finding) {
    return finding.first() + ">" + finding.second();
  }
}
