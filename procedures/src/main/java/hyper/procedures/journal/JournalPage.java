package hyper.procedures.journal;

import hyper.core.taxonomy.IsA;
import hyper.procedures.identity.EdgeEnd;
import hyper.procedures.store.EdgeState;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** One batch of changes, compressed. Each end is spelt out once, and numbered from then on. */
final class JournalPage {
  private static final int BEFORE = 1;
  private static final int AFTER = 2;

  private static final int INSTANCE = 1;
  private static final int BACKBONE = 2;

  private static final EdgeEnd.Role[] ROLES = EdgeEnd.Role.values();

  private JournalPage() {}

  static byte[] pack(List<Change> changes) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, deflater)))) {
      Map<EdgeEnd, Integer> numbers = new HashMap<>();
      out.writeInt(changes.size());
      for (Change change : changes) {
        write(change.hyponym(), numbers, out);
        write(change.hypernym(), numbers, out);
        out.writeByte(
            (change.before() == null ? 0 : BEFORE) | (change.after() == null ? 0 : AFTER));
        write(change.before(), out);
        write(change.after(), out);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  static List<Change> unpack(byte[] bytes) {
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(new InflaterInputStream(new ByteArrayInputStream(bytes))))) {
      List<EdgeEnd> ends = new ArrayList<>();
      List<Change> changes = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        EdgeEnd hyponym = end(ends, in);
        EdgeEnd hypernym = end(ends, in);
        int states = in.readByte();
        EdgeState before = (states & BEFORE) == 0 ? null : state(in);
        EdgeState after = (states & AFTER) == 0 ? null : state(in);
        changes.add(new Change(hyponym, hypernym, before, after, Change.NEW));
      }
      return changes;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void write(EdgeEnd end, Map<EdgeEnd, Integer> numbers, DataOutputStream out)
      throws IOException {
    Integer known = numbers.putIfAbsent(end, numbers.size());
    out.writeInt(known == null ? -1 : known);
    if (known == null) {
      out.writeLong(end.node());
      write(end.name(), out);
      write(end.id(), out);
      out.writeByte(end.role().ordinal());
    }
  }

  private static EdgeEnd end(List<EdgeEnd> ends, DataInputStream in) throws IOException {
    int number = in.readInt();
    if (number >= 0) {
      return ends.get(number);
    }
    EdgeEnd end = new EdgeEnd(in.readLong(), text(in), text(in), ROLES[in.readByte()]);
    ends.add(end);
    return end;
  }

  private static void write(@Nullable EdgeState state, DataOutputStream out) throws IOException {
    if (state != null) {
      out.writeFloat(state.score());
      out.writeInt(state.depth());
      out.writeByte(
          (state.kind() == IsA.Kind.INSTANCE ? INSTANCE : 0) | (state.backbone() ? BACKBONE : 0));
      out.writeBoolean(state.transitive());
    }
  }

  private static EdgeState state(DataInputStream in) throws IOException {
    float score = in.readFloat();
    int depth = in.readInt();
    int flags = in.readByte();
    IsA.Kind kind = (flags & INSTANCE) == 0 ? IsA.Kind.SUBCLASS : IsA.Kind.INSTANCE;
    return new EdgeState(score, depth, kind, in.readBoolean(), (flags & BACKBONE) != 0);
  }

  private static void write(String text, DataOutputStream out) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static String text(DataInputStream in) throws IOException {
    return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
  }
}
