package hyper.procedures.query;

import org.jspecify.annotations.Nullable;

/** A pair as the caller spelt it, its score, and whether that reaches {@code minScore}. */
public record ScoreRow(
    String hyponym,
    String hypernym,
    double score,
    boolean isA,
    String lang,
    @Nullable String hyponymId,
    @Nullable String hypernymId) {}
