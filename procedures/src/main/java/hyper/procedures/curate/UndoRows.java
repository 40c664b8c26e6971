package hyper.procedures.curate;

import hyper.core.review.Question;
import hyper.procedures.store.Mapping;
import hyper.procedures.store.Origin;
import hyper.procedures.store.Property;
import hyper.procedures.store.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** Notes what edits write and delete, as the rows for {@code hyper.decide} that take it back. */
final class UndoRows {
  private final Mapping mapping;
  private final Function<Node, String> callName;
  private final List<Relationship> written = new ArrayList<>();
  private final List<Map<String, Object>> restoring = new ArrayList<>();

  UndoRows(Mapping mapping, Function<Node, String> callName) {
    this.mapping = mapping;
    this.callName = callName;
  }

  void noteWritten(Relationship decision) {
    written.add(decision);
  }

  /** Notes a decision or a merge that is about to be deleted. */
  void noteDeleted(Relationship stored) {
    if (written.remove(stored)) {
      return;
    }
    Map<String, Object> row = row(stored, Decision.Type.of(mapping, stored).label());
    Origin origin = Origin.of(mapping, stored);
    if (origin.isResult()) {
      row.put("origin", origin.stored());
      row.put("reason", Values.text(stored, Property.REASON));
    } else {
      row.put("by", Values.text(stored, Property.BY));
      row.put("at", Decision.print(stored));
    }
    restoring.add(row);
  }

  /** The rows for all that was noted since the last call of this. */
  List<Map<String, Object>> take() {

    List<Map<String, Object>> rows =
        Stream.concat(written.stream().map(this::withdrawal), restoring.stream())
            .distinct()
            .toList();
    written.clear();
    restoring.clear();
    return rows;
  }

  /** What was decided for many members is told by its time from what earlier calls decided. */
  private Map<String, Object> withdrawal(Relationship stored) {
    Map<String, Object> row =
        row(stored, stored.isType(mapping.notMerged()) ? Edit.UNPART : Edit.UNDO);
    if (stored.hasProperty(Property.ENDING)) {
      row.put("at", Decision.print(stored));
    }
    return row;
  }

  /**
   * A rule has an ending. So have pairs that were accepted together, which are withdrawn as one.
   */
  private Map<String, Object> row(Relationship stored, String label) {
    boolean asOne =
        stored.hasProperty(Property.ENDING)
            && (label.equals(Edit.UNDO) || !stored.isType(mapping.isA()));
    Map<String, Object> row = new HashMap<>();
    row.put(
        "hyponym",
        asOne
            ? Question.ANY + Values.text(stored, Property.ENDING)
            : callName.apply(stored.getStartNode()));
    row.put("hypernym", callName.apply(stored.getEndNode()));
    row.put("label", label);
    return row;
  }
}
