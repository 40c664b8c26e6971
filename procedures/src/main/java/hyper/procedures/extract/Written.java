package hyper.procedures.extract;

/** How many of a language's edges a job created, updated, deleted and found as they should be. */
public record Written(long created, long updated, long deleted, long unchanged) {}
