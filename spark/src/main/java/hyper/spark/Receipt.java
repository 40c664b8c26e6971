package hyper.spark;

import hyper.readers.Tally;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one attempt at a task did. The driver takes one receipt for each task, however often it ran.
 *
 * @param file the name of the file that it wrote, if any
 * @param characters of text that it mined
 * @param languages how many of its documents were in each
 * @param damage what is wrong with its input, if it was told to skip such files
 */
record Receipt(
    int task,
    @Nullable String file,
    Map<String, Long> counts,
    List<Tally.Skipped> skipped,
    long characters,
    Map<String, Long> languages,
    @Nullable String damage)
    implements Serializable {}
