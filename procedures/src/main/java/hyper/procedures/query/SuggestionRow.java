package hyper.procedures.query;

import org.jspecify.annotations.Nullable;

/** A guess at the hypernym of a term, as the caller spelt it. Rank 1 is the best. */
public record SuggestionRow(
    String term,
    String hypernym,
    double score,
    long rank,
    String lang,
    @Nullable String termId,
    @Nullable String hypernymId) {}
