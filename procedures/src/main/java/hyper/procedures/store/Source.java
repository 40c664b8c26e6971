package hyper.procedures.store;

/** A replaceable part of the graph, usually what one file gave, in one mapping's space. */
public record Source(String name, String lang, String kind, String space) {}
