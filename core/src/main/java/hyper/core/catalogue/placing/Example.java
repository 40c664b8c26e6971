package hyper.core.catalogue.placing;

/**
 * What the shop or a curator says of one listing's place.
 *
 * @param listing its index among the listings that are learnt from
 * @param belongs false if the listing is neither in the category nor below it
 */
public record Example(int listing, String categoryId, boolean belongs) {}
