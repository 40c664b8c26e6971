package hyper.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import hyper.core.findings.Finding;
import hyper.core.findings.FindingCodec;
import java.io.IOException;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.serializer.KryoSerializer;

/** Findings in the shuffle. Java's serialization is slow on records, and Spark's Kryo has none. */
public final class FindingSerializer extends Serializer<Finding> implements KryoRegistrator {
  /** Spark calls this. */
  public FindingSerializer() {}

  static SparkConf install(SparkConf settings) {
    return settings
        .set("spark.serializer", KryoSerializer.class.getName())
        .set("spark.kryo.registrator", FindingSerializer.class.getName())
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
    try {
      FindingCodec.write(finding, out);
    } catch (IOException e) {
      throw new KryoException(e);
    }
  }

  @Override
  public Finding read(Kryo kryo, Input in, Class<Finding> type) {
    try {
      return FindingCodec.read(in);
    } catch (IOException e) {
      throw new KryoException(e);
    }
  }
}
