package hyper.core.projection;

import hyper.core.graph.ArrayGraph;
import hyper.core.graph.Relation;
import hyper.core.languages.Languages;
import hyper.core.vectors.Kernels;
import java.util.Random;

/**
 * A graph in which terms lie around their class's vector, shifted in one direction. Term {@code
 * x7_3} is tagged with its class {@code c7} and with a topic that lies anywhere.
 */
final class Planted {
  static final int CLASSES = 12;
  static final int MEMBERS = 30;

  /** The members of a class below this number are the ones to make seeds of. */
  static final int SEEDED = 15;

  final ArrayGraph.Builder builder = ArrayGraph.builder(Languages.of("ja"));
  private final Random random = new Random(5);

  /** Receives a term and its class. */
  interface Seeding {
    void seed(ArrayGraph.Builder builder, int term, int itsClass);
  }

  Planted(int dimensions, Seeding seeding) {
    float[] shift = unit(dimensions, random);
    for (int c = 0; c < CLASSES; c++) {
      float[] centre = unit(dimensions, random);
      int itsClass = term("c" + c, centre);
      for (int m = 0; m < MEMBERS; m++) {
        float[] vector = centre.clone();
        Kernels.axpy(0.7f, shift, vector);
        Kernels.axpy(0.3f, unit(dimensions, random), vector);
        int term = term("x" + c + "_" + m, vector);
        builder.link(Relation.CATEGORY, term, itsClass, 1);
        builder.link(Relation.CATEGORY, term, term("t" + c + "_" + m, unit(dimensions, random)), 1);
        if (m < SEEDED) {
          seeding.seed(builder, term, itsClass);
        }
      }
    }
  }

  static Planted seeded(int dimensions) {
    return new Planted(dimensions, (graph, x, y) -> graph.link(Relation.SEED, x, y, 1));
  }

  static float[] unit(int dimensions, Random random) {
    float[] vector = new float[dimensions];
    for (int i = 0; i < dimensions; i++) {
      vector[i] = (float) random.nextGaussian();
    }
    return Kernels.normalize(vector);
  }

  Planted link(Relation relation, String from, String to) {
    builder.link(relation, builder.term(from), builder.term(to), 1);
    return this;
  }

  private int term(String name, float[] vector) {
    int term = builder.term(name);
    builder.vector(term, vector);
    return term;
  }
}
