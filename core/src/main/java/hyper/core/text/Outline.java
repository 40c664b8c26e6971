package hyper.core.text;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** A document's bulleted and numbered lists, each with the headings that it stands under. */
public record Outline(List<ItemList> lists) {
  public static final Outline EMPTY = new Outline(List.of());

  /**
   * A run of items that no heading or paragraph interrupts.
   *
   * @param headings those above it, the outermost first
   * @param introduction the paragraph between the last heading or list and this list, or the empty
   *     string; of several paragraphs, the last
   */
  public record ItemList(List<String> headings, String introduction, List<Item> items) {}

  /**
   * One item of a list.
   *
   * @param depth 1 for an item of the list itself, 2 for an item below that one, and so on
   * @param text its words, without its bullet or number
   * @param label the words of the link that it opens with, or the empty string
   * @param article the title of the wiki article that this link leads to, or the empty string
   */
  public record Item(int depth, String text, String label, String article) {
    /** An item that does not open with a link. */
    public static Item plain(int depth, String text) {
      return new Item(depth, text, "", "");
    }
  }

  /** Takes a document's headings, paragraphs and items in the order in which they stand. */
  public static final class Builder {
    private final List<ItemList> lists = new ArrayList<>();
    private final NavigableMap<Integer, String> headings = new TreeMap<>();
    private final List<Item> items = new ArrayList<>();
    private String introduction = "";

    /** A heading closes those of its own level and of deeper ones, which have higher numbers. */
    public void heading(int level, String text) {
      paragraph("");
      headings.tailMap(level, true).clear();
      headings.put(level, text);
    }

    public void paragraph(String text) {
      if (!items.isEmpty()) {
        lists.add(new ItemList(List.copyOf(headings.values()), introduction, List.copyOf(items)));
        items.clear();
      }
      introduction = text;
    }

    public void item(Item item) {
      items.add(item);
    }

    public Outline build() {
      paragraph("");
      return new Outline(List.copyOf(lists));
    }
  }
}
