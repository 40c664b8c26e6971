package hyper.core.findings;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The web site that a document belongs to. Menus and spam repeat a sentence on every page of a
 * site, which says it only once.
 *
 * @param domain without subdomains, which spam makes by the thousand; empty if there is no site
 */
record Site(String domain) {
  private static final Pattern HOST =
      Pattern.compile("(?i)https?://(?:[^/?#@]*@)?([^/:?#]{1,255})");

  /** An IP address, or a name under a suffix such as com, co.jp or com.cn. */
  private static final Pattern DOMAIN =
      Pattern.compile(
          "^[\\d.]+$|(?<![^.])[^.]+\\.(?:(?:[a-z]{2}|com|net|org|edu|gov|idv)\\.[a-z]{2}|[^.]+)$");

  private static final long FNV_OFFSET = 0xCBF29CE484222325L;
  private static final long FNV_PRIME = 0x100000001B3L;

  static Site of(String address) {
    Matcher url = HOST.matcher(address);
    if (!url.lookingAt()) {
      return new Site("");
    }
    String host = url.group(1).toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
    Matcher domain = DOMAIN.matcher(host);
    return new Site(domain.find() ? domain.group() : host);
  }

  /** A hash of the site and the sentence without its dates and counters, or 0 without a site. */
  long passage(String sentence) {
    if (domain.isEmpty()) {
      return 0;
    }
    long hash = FNV_OFFSET;
    for (int i = 0; i < domain.length(); i++) {
      hash = (hash ^ domain.charAt(i)) * FNV_PRIME;
    }
    for (int i = 0; i < sentence.length(); i++) {
      char c = sentence.charAt(i);
      hash = Character.isDigit(c) ? hash : (hash ^ c) * FNV_PRIME;
    }
    return hash | 1;
  }
}
