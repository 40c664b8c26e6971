package hyper.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.serializer.KryoSerializer;

/** Findings in the shuffle. Java's serialization is slow on records, and Spark's Kryo has none. */
public final class FindingCodec extends Serializer<Finding> implements KryoRegistrator {
  private static final List<Finding.Kind> KINDS = List.of(Finding.Kind.values());

  /** Spark calls this. */
  public FindingCodec() {}

  static SparkConf install(SparkConf settings) {
    return settings
        .set("spark.serializer", KryoSerializer.class.getName())
        .set("spark.kryo.registrator", FindingCodec.class.getName())
        .set("spark.kryo.registrationRequired", "false")
        .set("spark.kryo.referenceTracking", "false");
  }

  @Override
  public void registerClasses(Kryo kryo) {
    kryo.register(Finding.class, this);
    kryo.register(Part.class, new JavaSerializer());
    kryo.register(Receipt.class, new JavaSerializer());
  }

  @Override
  public void write(Kryo kryo, Output out, Finding finding) {
    Finding.Key key = finding.key();
    out.writeByte(key.kind().ordinal());
    out.writeString(key.first());
    out.writeString(key.second());
    out.writeString(key.pattern());
    out.writeVarLong(key.passage(), true);
    out.writeString(finding.first().equals(key.first()) ? null : finding.first());
    out.writeString(finding.second().equals(key.second()) ? null : finding.second());
    out.writeLong(finding.position());
    // Text gives counts, never similarities.
    out.writeVarLong((long) finding.value(), true);
    out.writeByte(finding.examples().size());
    for (Example example : finding.examples()) {
      out.writeString(example.sentence());
      out.writeString(example.document());
      out.writeVarLong(example.position() - finding.position(), true);
    }
  }

  @Override
  public Finding read(Kryo kryo, Input in, Class<Finding> type) {
    Finding.Key key =
        new Finding.Key(
            KINDS.get(in.readByte()),
            in.readString(),
            in.readString(),
            in.readString(),
            in.readVarLong(true));
    String first = in.readString();
    String second = in.readString();
    long position = in.readLong();
    long count = in.readVarLong(true);
    Example[] examples = new Example[in.readByte()];
    for (int i = 0; i < examples.length; i++) {
      examples[i] = new Example(in.readString(), in.readString(), position + in.readVarLong(true));
    }
    return new Finding(
        key,
        first == null ? key.first() : first,
        second == null ? key.second() : second,
        position,
        (double) count,
        List.of(examples));
  }
}
