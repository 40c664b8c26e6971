package hyper.core.text;

import java.util.List;

/**
 * The grammar of a term's name.
 *
 * @param words its words, without the qualifier
 * @param heads the shorter nouns that it ends with and may be a kind of, longest first, spelt as in
 *     the name: 情報技術 and 技術 for 日本の情報技術, 肉 for 馬肉
 * @param wordHeads how many of the first heads start at a word boundary; the rest split the last
 *     word
 * @param qualifier the text in its closing brackets, as in 法輪寺 (京都市西京区), or the empty string
 * @param nounPhrase whether it is a whole noun phrase, and no clause or fragment
 * @param mainWord the index of the word that says what it is: "bank" in "bank of England"
 * @param ending an ending that tells something of its sort, such as "ist"; the empty string where
 *     the last character serves
 */
public record Phrase(
    List<Word> words,
    List<String> heads,
    int wordHeads,
    String qualifier,
    boolean nounPhrase,
    int mainWord,
    String ending) {
  /** A phrase whose main word is its last, as in Japanese and Chinese. */
  public Phrase(
      List<Word> words, List<String> heads, int wordHeads, String qualifier, boolean nounPhrase) {
    this(words, heads, wordHeads, qualifier, nounPhrase, words.size() - 1, "");
  }
}
