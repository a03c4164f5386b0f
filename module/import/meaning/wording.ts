import { quote } from "../quoting.ts";
import { readLabel } from "./labels.ts";

/** Words that the reader leaves alone: no punctuation, and none of the letters that it would respell. */
const WORDS = /^(?!.*[\ufb00-\ufb06\uff01-\uff5e])\p{L}[\p{L}\p{M}]*(?:(?:[ '’-]|, | & )\p{L}[\p{L}\p{M}]*)*$/u;

export function isWords(text: string): boolean {
  return WORDS.test(text) && text === text.normalize();
}

/** A name as it is, or in quotes if it could be read as anything else. */
export function written(name: string, plain = true): string {
  const words = name.replace(/ \((.+)\)$/, " $1");
  return plain && isWords(words) && !/^[^(]*,| [IVX]+\b/.test(name) && !readLabel(`${name} 1`) ? name : quote(name);
}
