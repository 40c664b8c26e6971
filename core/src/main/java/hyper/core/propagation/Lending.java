package hyper.core.propagation;

import hyper.core.graph.EvidenceGraph;
import hyper.core.graph.Links;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;

/** The sum in Eq. 5 and 7: what a term borrows from the weights of its neighbours. */
public final class Lending {
  private static final int LENDERS_NAMED = 5;
  private static final int USUAL_CANDIDATES = 100;

  private Lending() {}

  /** Σ Sim(T, T₁) · w(T₁ → L) over the lenders T₁, for every L but the term itself. */
  public static Links.Sum borrow(int term, Links lenders, IntFunction<Links> weights) {
    // Fetched and looked into in a loop of their own, the lenders' cache misses overlap.
    Links[] loans = new Links[lenders.size()];
    int most = 0;
    int highest = 0;
    for (int i = 0; i < loans.length; i++) {
      loans[i] = weights.apply(lenders.target(i));
      int size = loans[i].size();
      most += size;
      highest = Math.max(highest, size == 0 ? 0 : loans[i].target(size - 1));
    }
    Links.Sum sum = new Links.Sum(Math.min(Math.min(most, highest + 1), USUAL_CANDIDATES));
    for (int i = 0; i < loans.length; i++) {
      Links lent = loans[i];
      for (int j = 0; j < lent.size(); j++) {
        if (lent.target(j) != term) {
          sum.add(lent.target(j), (double) lenders.value(i) * lent.value(j));
        }
      }
    }
    return sum;
  }

  /** The names of the lenders that gave most to one hypernym. */
  public static List<String> mainLenders(
      EvidenceGraph graph, Links lenders, IntFunction<Links> weights, int hypernym) {
    record Loan(String lender, double amount) {}
    List<Loan> loans = new ArrayList<>();
    for (int i = 0; i < lenders.size(); i++) {
      double amount = lenders.value(i) * weights.apply(lenders.target(i)).valueOf(hypernym);
      if (amount > 0) {
        loans.add(new Loan(graph.name(lenders.target(i)), amount));
      }
    }
    loans.sort(Comparator.comparingDouble(Loan::amount).reversed().thenComparing(Loan::lender));
    return loans.stream().limit(LENDERS_NAMED).map(Loan::lender).toList();
  }
}
