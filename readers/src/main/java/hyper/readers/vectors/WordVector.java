package hyper.readers.vectors;

/** A row of a vector file. All rows of one file have the same length. */
public record WordVector(String word, float[] vector) {}
