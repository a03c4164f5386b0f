/**
 * A name between « and » is taken letter for letter. While the text is read, each of its code units hides as two
 * private-use characters between two noncharacters, where no pattern can mistake it for a label, number or comma.
 */
const HIDDEN = /\ufdd0([\ue000-\ue0ff]*)\ufdd1/g;
const PRIVATE_USE = 0xe000;

export function quote(name: string): string {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `«${name.replace(/(?! )[«»\\\s\p{Cc}\ufdd0\ufdd1]/gu, escape)}»`;
}

export function hideQuoted(text: string): string {
  if (!/[«\ufdd0\ufdd1]/.test(text)) return text;
  return text.replace(/[\ufdd0\ufdd1]/g, "").replace(/«([^«»\n]*)»/g, (_, name: string) => {
    const hidden = name.replace(/\\u([\da-f]{4})|[^]/g, (unit, escaped?: string) => {
      const code = escaped ? parseInt(escaped, 16) : unit.charCodeAt(0);
      return String.fromCharCode(PRIVATE_USE + (code >> 8), PRIVATE_USE + (code & 255));
    });
    return `\ufdd0${hidden}\ufdd1`;
  });
}

export function reveal(text: string): string {
  if (!text.includes("\ufdd0")) return text;
  return text.replace(HIDDEN, (_, hidden: string) =>
    hidden.replace(/../g, (pair) =>
      String.fromCharCode(((pair.charCodeAt(0) & 255) << 8) | (pair.charCodeAt(1) & 255)),
    ),
  );
}
