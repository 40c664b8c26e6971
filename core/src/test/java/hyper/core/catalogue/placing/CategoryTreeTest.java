package hyper.core.catalogue.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hyper.core.HyperException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CategoryTreeTest {
  @Test
  void tellsCategoriesOfOneNameApart() {
    CategoryTree tree =
        CategoryTree.of(
            List.of(
                new Category("3", "Other", "1"),
                new Category("1", "Toys", null),
                new Category("2", "Other", null)));
    assertThat(tree.path("3")).isEqualTo("Toys > Other");
    assertThat(tree.parent("3")).contains("1");
    assertThat(tree.parent("2")).isEmpty();
    assertThat(tree.contains("Other")).isFalse();
  }

  @Test
  void refusesWhatIsNoTree() {
    assertRefused("id 'a'", new Category("a", "A", null), new Category("a", "B", null));
    assertRefused("parent 'x'", new Category("a", "A", "x"));
    assertRefused(
        "cycle: the category 'B'", new Category("a", "A", "b"), new Category("b", "B", "b"));
    assertThatThrownBy(() -> Shop.tree("a > ".repeat(CategoryTree.MAX_DEPTH) + "a"))
        .hasMessageContaining("levels deep");
  }

  private static void assertRefused(String message, Category... categories) {
    assertThatThrownBy(() -> CategoryTree.of(List.of(categories)))
        .isInstanceOf(HyperException.class)
        .hasMessageContaining(message);
  }
}
