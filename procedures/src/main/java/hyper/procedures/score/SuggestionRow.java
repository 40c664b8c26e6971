package hyper.procedures.score;

/** A guess at the hypernym of a term, as the caller spelt it. Rank 1 is the best. */
public record SuggestionRow(String term, String hypernym, double score, long rank, String lang) {}
