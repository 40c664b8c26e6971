package hyper.procedures.ingest;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import hyper.core.ContentHash;
import hyper.core.HyperException;
import hyper.core.findings.Finding;
import hyper.core.findings.FindingCollector;
import hyper.core.languages.Languages;
import hyper.core.text.Document;
import hyper.core.text.Language;
import hyper.core.text.LanguageFilter;
import hyper.core.text.MiningFingerprint;
import hyper.core.work.Workers;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.identity.MappingCheck;
import hyper.procedures.identity.TermIndex;
import hyper.procedures.identity.UserNodeIndex;
import hyper.procedures.store.Ids;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.MemoryReservation;
import hyper.procedures.store.Property;
import hyper.procedures.store.Revision;
import hyper.procedures.store.RunningJob;
import hyper.procedures.store.Stopwatch;
import hyper.procedures.store.Store;
import hyper.procedures.store.StoredLexicon;
import hyper.procedures.store.TermNodes;
import hyper.procedures.store.UserGraph;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
public record MineJob(Store store, UserGraph user, Workers workers) {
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
   * @param otherLanguage the texts that are left out, since they are clearly in another language
   * @param findings the relationships that the mined texts gave
   */
  public record Summary(
      String lang,
      long texts,
      long mined,
      long removed,
      long unchanged,
      long findings,
      long millis,
      long otherLanguage) {}

  /** How many texts have been mined, how many are still to be, and how many are gone. */
  public record Backlog(String properties, long mined, long pending, long gone) {}

  /** The job for a mapping, which must name its text. */
  public static MineJob of(Store store, Workers workers) {
    return withText(store, workers)
        .orElseThrow(
            () ->
                new HyperException(
                    "Say which text to mine: give 'termLabel' and 'textProperty', or a 'profile' that has them."));
  }

  /** Whether any text of the store's mapping has been mined. */
  public static boolean hasRun(Store store) {
    try (ResourceIterator<Node> mined = records(store)) {
      return mined.hasNext();
    }
  }

  /** Refuses a mapping whose text has never been mined, since the result would lack all of it. */
  public static void requireMined(TermIndex index) {
    // The text of a listing is read with its title, and is not mined.
    if (!hasRun(index.store()) && backlog(index).filter(texts -> texts.pending() > 0).isPresent()) {
      throw new HyperException(
          "No text of 'textProperty' has been mined: call hyper.mine with the same profile first.");
    }
  }

  /** What is left to mine, if the mapping has text. */
  public static Optional<Backlog> backlog(TermIndex index) {
    return withText(index.store(), Workers.of(1))
        .map(
            job -> {
              List<NodeText> texts = job.texts(new LanguageFilter(Languages.of(job.user.lang())));
              LongLongHashMap mined = job.mined();
              long pending =
                  texts.stream().filter(text -> !mined.containsKey(text.digest())).count();
              return new Backlog(
                  String.join(", ", job.user.textProperties()),
                  mined.size(),
                  pending,
                  mined.size() - (texts.size() - pending));
            });
  }

  /** The records of the texts that were mined for a mapping of a user's graph. */
  static ResourceIterator<Node> records(Store store) {
    return store
        .tx()
        .findNodes(
            MINED,
            Property.SPACE,
            store.mapping().space(),
            Property.LANG,
            store.mapping().languages().get(0));
  }

  private static Optional<MineJob> withText(Store store, Workers workers) {
    return store
        .mapping()
        .user()
        .filter(user -> !user.textProperties().isEmpty())
        .map(user -> new MineJob(store, user, workers));
  }

  public Summary write() {
    Stopwatch watch = new Stopwatch();
    new MappingCheck(store, user).check();
    String lang = user.lang();
    LanguageFilter filter = new LanguageFilter(Languages.of(lang));
    List<NodeText> texts = texts(filter);
    filter.requireTextInLanguage(
        "'textProperty'", "lang: '%s', or 'langProperty' if the nodes differ in language");
    long foreign =
        filter.counts().entrySet().stream()
            .filter(count -> !Set.of("", lang).contains(count.getKey()))
            .mapToLong(Map.Entry::getValue)
            .sum();
    LongLongHashMap gone = mined();
    LongHashSet kept = new LongHashSet();
    List<NodeText> pending = new ArrayList<>();
    for (NodeText text : texts) {
      if (gone.containsKey(text.digest())) {
        gone.remove(text.digest());
        kept.add(text.digest());
      } else {
        pending.add(text);
      }
    }
    pending.stream()
        .mapToLong(NodeText::length)
        .max()
        .ifPresent(
            longest ->
                store.reserve(MemoryReservation.DICTIONARY_AND_BATCH + longest * CHARACTER_BYTES));
    // The records go first, so that a stop leaves only findings that the next call clears.
    store.deleteNodes(Arrays.stream(gone.values().toArray()).boxed().toList(), Store.BATCH);
    List<Long> touched = clearAllBut(kept);
    long findings = 0;
    for (int start = 0, end; start < pending.size(); start = end) {
      RunningJob.report(store, "mining", start, pending.size());
      end = batchEnd(pending, start);
      findings += mine(pending.subList(start, end));
    }
    TermNodes.deleteUnused(store, lang, touched);
    return new Summary(
        lang,
        texts.size(),
        pending.size(),
        gone.size(),
        kept.size(),
        findings,
        watch.lap(),
        foreign);
  }

  private static int batchEnd(List<NodeText> texts, int start) {
    int end = start;
    long characters = 0;
    while (end < Math.min(texts.size(), start + TEXT_BATCH) && characters < CHARACTER_BATCH) {
      characters += texts.get(end++).length();
    }
    return end;
  }

  private List<NodeText> texts(LanguageFilter filter) {
    StoredLexicon own = StoredLexicon.of(store, user.lang());
    String miner = MiningFingerprint.get() + " " + own.patterns() + " " + own.stopWords();
    Map<Long, NodeText> texts = new LinkedHashMap<>();
    for (EdgeEnd node :
        new UserNodeIndex(store, user).members().map(UserNodeIndex.Member::end).toList()) {
      store.check();
      String text = text(node);
      if (!text.isEmpty() && filter.foreignLanguage(text).isEmpty()) {
        long digest =
            new ContentHash().add(miner).add(node.identity()).add(node.name()).add(text).finish();
        texts.putIfAbsent(digest, new NodeText(node, text.length(), digest));
      }
    }
    return List.copyOf(texts.values());
  }

  private String text(EdgeEnd node) {
    return Ids.node(store.tx(), node.node()).map(user::text).orElse("");
  }

  /** The node of each mined text's record, by digest. */
  private LongLongHashMap mined() {
    LongLongHashMap mined = new LongLongHashMap();
    store.scan(records(store), node -> mined.put(Values.whole(node, Property.TEXT), Ids.of(node)));
    return mined;
  }

  /** Deletes the findings of all other texts, and gives the terms that they joined. */
  private List<Long> clearAllBut(LongHashSet kept) {
    Mapping mapping = store.mapping();
    List<Long> stale = new ArrayList<>();
    Set<Long> terms = new TreeSet<>();
    for (RelationshipType type : FindingWriter.types(mapping).toList()) {
      store.scan(
          store.tx().findRelationships(type),
          finding -> {
            if (finding.getProperty(Property.TEXT, null) instanceof Long text
                && !kept.contains(text)
                && mapping.isInSpace(finding.getStartNode())
                && Values.text(finding.getStartNode(), Property.LANG).equals(user.lang())) {
              stale.add(Ids.of(finding));
              terms.add(Ids.start(finding));
              terms.add(Ids.end(finding));
            }
          });
    }
    if (store.deleteRelationships(stale) > 0) {
      store.change(this::revise);
    }
    return List.copyOf(terms);
  }

  private long mine(List<NodeText> texts) {
    Language language = StoredLexicon.of(store, user.lang()).language();
    List<Document> documents =
        texts.stream()
            .map(text -> Document.of(text.node().identity(), text.node().name(), text(text.node())))
            .toList();
    List<List<Finding>> findings =
        workers.map(
            texts.size(),
            i -> {
              FindingCollector collector = new FindingCollector(language);
              collector.mine(documents.get(i), 0);
              return collector.findings().stream()
                  .sorted(Comparator.comparing(Finding::key))
                  .toList();
            });
    return store.write(
        tx -> {
          FindingWriter writer =
              new FindingWriter(new TermNodes(tx, store.mapping(), user.lang()), language);
          revise(tx);
          return IntStream.range(0, texts.size())
              .mapToLong(i -> writer.write(texts.get(i), findings.get(i)))
              .sum();
        });
  }

  private void revise(Transaction tx) {
    Revision.EVIDENCE.next(tx, store.mapping(), user.lang());
  }
}
