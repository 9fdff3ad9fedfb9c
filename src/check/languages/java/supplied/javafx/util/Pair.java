package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.Objects;

/** The pair that the judge supplies. It is compiled only for a solution that uses it. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }

  /** An entry's own is an XOR, under which the small pairs in a memo would collide. */
  @Override
  public int hashCode() {
    return Objects.hash(getKey(), getValue());
  }
}
