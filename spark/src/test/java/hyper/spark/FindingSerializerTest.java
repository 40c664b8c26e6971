package hyper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import hyper.core.findings.Example;
import hyper.core.findings.Finding;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class FindingSerializerTest {
  @Test
  void findingsSurviveBuffersThatAreShorterThanTheirText() {
    // The dog is an animal.
    List<Finding> findings =
        List.of(
            new Finding(
                new Finding.Key(Finding.Kind.EVIDENCE, "dog", "動物", "a", -7),
                "Dog",
                "動物",
                1L << 50,
                300,
                List.of(new Example("犬は動物。".repeat(99), "", 5))),
            new Finding(
                new Finding.Key(Finding.Kind.TERM, "犬", "", "", 0), "犬", "", 0, 1, List.of()));
    Kryo kryo = new Kryo();
    new FindingSerializer().registerClasses(kryo);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Output out = new Output(bytes, 16)) {
      findings.forEach(finding -> kryo.writeObject(out, finding));
    }
    try (Input in = new Input(new ByteArrayInputStream(bytes.toByteArray()), 16)) {
      findings.forEach(
          finding -> assertThat(kryo.readObject(in, Finding.class)).isEqualTo(finding));
    }
  }
}
