/**
 * All that the importer knows of one language. Each table is `meaning: word, word; meaning: word`. Letter case, accents,
 * spaces and punctuation in a word do not matter. A word that starts with `?` means something else in another language,
 * and counts only for a creature that is written in this one.
 */
export interface Vocabulary {
  /** The characteristics. A word of up to three letters is an abbreviation. */
  scores: string;
  /** What starts a line or heads a column. */
  labels: string;
  /** The columns of a table of weapons or hit locations, and the fields of such a thing. */
  columns: string;
  /** Small words of tables, such as those for a total or for nothing. */
  terms: string;
  sizes: string;
  /** The words that a hit location's name is made of. */
  places: string;
  /** What a weapon's listed effects say of it. */
  effects: string;
  /** In the rest, the meaning is the English name. */
  skills: string;
  passions: string;
  traits: string;
  spells: string;
  weapons: string;
}
