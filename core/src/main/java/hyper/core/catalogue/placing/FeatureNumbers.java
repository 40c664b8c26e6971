package hyper.core.catalogue.placing;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntIntHashMap;
import hyper.core.work.Workers;
import java.util.ArrayList;
import java.util.List;

/** Numbers the features of some listings from 0 up, so that training can use plain arrays. */
final class FeatureNumbers {
  private final IntIntHashMap numbers;
  private final IntArrayList features = new IntArrayList();
  private final IntArrayList counts = new IntArrayList();
  private final List<int[]> numbered = new ArrayList<>();

  FeatureNumbers(List<int[]> listings, Workers workers) {
    numbers = new IntIntHashMap(16 * listings.size());
    for (int[] listing : listings) {
      workers.check();
      numbered.add(numberAll(listing));
    }
  }

  int size() {
    return features.size();
  }

  /** The number of a feature that one of the listings has. */
  int number(int feature) {
    return numbers.get(feature);
  }

  int feature(int number) {
    return features.get(number);
  }

  /** How many of the listings have the feature with this number. */
  int count(int number) {
    return counts.get(number);
  }

  /** The numbers of a listing's features. */
  int[] of(int listing) {
    return numbered.get(listing);
  }

  private int[] numberAll(int[] listing) {
    int[] own = new int[listing.length];
    for (int i = 0; i < own.length; i++) {
      int slot = numbers.indexOf(listing[i]);
      if (numbers.indexExists(slot)) {
        own[i] = numbers.indexGet(slot);
        counts.buffer[own[i]]++;
      } else {
        own[i] = features.size();
        numbers.indexInsert(slot, listing[i], own[i]);
        features.add(listing[i]);
        counts.add(1);
      }
    }
    return own;
  }
}
