package hyper.core.catalogue.placing;

import org.jspecify.annotations.Nullable;

/**
 * One category of a user's tree. Names may repeat in a tree, and ids may not.
 *
 * @param parentId null for a category at the top
 */
public record Category(String id, String name, @Nullable String parentId) {}
