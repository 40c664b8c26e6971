package hyper.procedures.mine;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.work.Workers;
import hyper.procedures.extract.Stopwatch;
import hyper.procedures.graph.Directory;
import hyper.procedures.graph.Ids;
import hyper.procedures.graph.Mapping;
import hyper.procedures.graph.Property;
import hyper.procedures.graph.Revision;
import hyper.procedures.graph.Store;
import hyper.procedures.graph.Terms;
import hyper.procedures.graph.UserGraph;
import hyper.procedures.graph.Values;
import hyper.procedures.memory.Allowance;
import hyper.procedures.models.Digest;
import hyper.procedures.runs.Runs;
import hyper.procedures.sources.UserLexicon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;

/**
 * Mines the texts of a user's nodes. Each finding is a relationship between Hyper's own term nodes,
 * marked with the digest of its text, so only new texts are mined and only old ones are cleared.
 */
public record MineJob(Store store, String lang, Workers workers) {
  /** Records that the text with one digest has been mined. */
  public static final Label MINED = Label.label("HyperText");

  /** Texts in one transaction, and their characters. Their findings take up about one batch. */
  private static final int TEXT_BATCH = 200;

  private static final int CHARACTER_BATCH = 200_000;

  /** A character of the longest text, with its tokens and findings. */
  private static final int CHARACTER_BYTES = 100;

  /**
   * What was mined. A changed text counts as both removed and mined.
   *
   * @param texts the nodes that have text
   * @param findings the relationships that the mined texts gave
   */
  public record Summary(
      String lang,
      long texts,
      long mined,
      long removed,
      long unchanged,
      long findings,
      long millis) {}

  /** How many texts have been mined, how many are still to be, and how many are gone. */
  public record Backlog(long mined, long pending, long gone) {}

  /** Whether any text of the store's mapping has been mined. */
  public static boolean hasRun(Store store) {
    try (ResourceIterator<Node> mined =
        store.tx().findNodes(MINED, Property.SPACE, store.mapping().space())) {
      return mined.hasNext();
    }
  }

  public Backlog backlog() {
    List<Text> texts = texts();
    LongLongHashMap mined = mined();
    long pending = texts.stream().filter(text -> !mined.containsKey(text.digest())).count();
    return new Backlog(mined.size(), pending, mined.size() - (texts.size() - pending));
  }

  public Summary write() {
    Stopwatch watch = new Stopwatch();
    List<Text> texts = texts();
    LongLongHashMap gone = mined();
    LongHashSet kept = new LongHashSet();
    List<Text> pending = new ArrayList<>();
    for (Text text : texts) {
      if (gone.containsKey(text.digest())) {
        gone.remove(text.digest());
        kept.add(text.digest());
      } else {
        pending.add(text);
      }
    }
    pending.stream()
        .mapToLong(Text::length)
        .max()
        .ifPresent(
            longest -> store.reserve(Allowance.DICTIONARY_AND_BATCH + longest * CHARACTER_BYTES));
    // The records go first, so that a stop leaves only findings that the next call clears.
    store.deleteNodes(Arrays.stream(gone.values().toArray()).boxed().toList(), Store.BATCH);
    List<Long> touched = clearAllBut(kept);
    long findings = 0;
    for (int start = 0, end; start < pending.size(); start = end) {
      Runs.report(store, "mining", start, pending.size());
      end = batchEnd(pending, start);
      findings += mine(pending.subList(start, end));
    }
    Terms.deleteUnused(store, lang, touched);
    return new Summary(
        lang, texts.size(), pending.size(), gone.size(), kept.size(), findings, watch.lap());
  }

  private static int batchEnd(List<Text> texts, int start) {
    int end = start;
    long characters = 0;
    while (end < Math.min(texts.size(), start + TEXT_BATCH) && characters < CHARACTER_BATCH) {
      characters += texts.get(end++).length();
    }
    return end;
  }

  private UserGraph user() {
    return store
        .mapping()
        .user()
        .filter(user -> !user.textProperties().isEmpty())
        .orElseThrow(
            () ->
                new HyperException(
                    "Say which text to mine: give 'termLabel' and 'textProperty', or a 'profile' that has them."));
  }

  private List<Text> texts() {
    UserGraph user = user();
    UserLexicon own = UserLexicon.of(store, lang);
    String lexicon = own.patterns() + " " + own.stopWords();
    Directory directory = store.directory().orElseThrow();
    Map<Long, Text> texts = new LinkedHashMap<>();
    for (String key : new TreeSet<>(directory.keys())) {
      store.check();
      for (Directory.Member member : directory.members(key)) {
        String text = text(user, member.node());
        if (!text.isEmpty()) {
          String owner = directory.identity(store.tx(), member);
          long digest = new Digest().add(lexicon).add(owner).add(member.name()).add(text).finish();
          texts.putIfAbsent(
              digest, new Text(member.node(), member.name(), owner, text.length(), digest));
        }
      }
    }
    return List.copyOf(texts.values());
  }

  private String text(UserGraph user, long node) {
    return Ids.node(store.tx(), node).map(user::text).orElse("");
  }

  /** The node of each mined text's record, by digest. */
  private LongLongHashMap mined() {
    LongLongHashMap mined = new LongLongHashMap();
    store.scan(
        store.tx().findNodes(MINED, Property.SPACE, store.mapping().space()),
        node -> mined.put(Values.whole(node, Property.TEXT), Ids.of(node)));
    return mined;
  }

  /** Deletes the findings of all other texts, and gives the terms that they joined. */
  private List<Long> clearAllBut(LongHashSet kept) {
    Mapping mapping = store.mapping();
    List<Long> stale = new ArrayList<>();
    Set<Long> terms = new TreeSet<>();
    for (RelationshipType type :
        List.of(mapping.evidence(), mapping.coHyponym(), mapping.linkLabel())) {
      store.scan(
          store.tx().findRelationships(type),
          finding -> {
            if (finding.getProperty(Property.TEXT, null) instanceof Long text
                && !kept.contains(text)
                && mapping.isInSpace(finding.getStartNode())) {
              stale.add(Ids.of(finding));
              terms.add(Ids.start(finding));
              terms.add(Ids.end(finding));
            }
          });
    }
    if (store.deleteRelationships(stale) > 0) {
      store.write(this::revise);
    }
    return List.copyOf(terms);
  }

  private long mine(List<Text> texts) {
    Language language = UserLexicon.of(store, lang).language();
    List<Document> documents =
        texts.stream()
            .map(text -> Document.of(text.owner(), text.name(), text(user(), text.node())))
            .toList();
    List<List<Finding>> findings =
        workers.map(
            texts.size(),
            i -> {
              FindingCollector harvest = new FindingCollector(language);
              harvest.mine(documents.get(i), 0);
              return harvest.findings().stream()
                  .sorted(Comparator.comparing(Finding::key))
                  .toList();
            });
    return store.write(
        tx -> {
          FindingWriter writer = new FindingWriter(new Terms(tx, store.mapping(), lang), language);
          revise(tx);
          return IntStream.range(0, texts.size())
              .mapToLong(i -> writer.write(texts.get(i), findings.get(i)))
              .sum();
        });
  }

  private boolean revise(Transaction tx) {
    Revision.EVIDENCE.next(tx, store.mapping(), lang);
    return true;
  }
}
