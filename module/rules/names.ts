/** The form in which names are compared: letter case, accents, spacing and punctuation do not matter. */
export function keyOf(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "";
}

/** What names an ability on any actor: its key, and its speciality if it has one, as in `lore:herbs`. */
export function referenceOf(key: string, speciality = ""): string {
  return speciality ? `${key}:${keyOf(speciality)}` : key;
}

/** A name as people write it: `Lore (Herbs)`. */
export function labelOf(name: string, speciality = ""): string {
  return speciality ? `${name} (${speciality})` : name;
}

/** The reverse of `labelOf`. The speciality may hold brackets of its own. */
export function splitLabel(label: string): { name: string; speciality: string } {
  const text = label.trim();
  const open = text.indexOf("(");
  if (open < 1 || !text.endsWith(")")) return { name: text, speciality: "" };
  return { name: text.slice(0, open).trim(), speciality: text.slice(open + 1, -1).trim() };
}

/** A readable name for a reference whose ability is gone. */
export function titleOf(reference: string): string {
  const [name = "", speciality] = reference
    .replaceAll("-", " ")
    .replace(/(?<=^|[ :])./g, (letter) => letter.toUpperCase())
    .split(":");
  return labelOf(name, speciality);
}

/** A key as it is, or where that is taken, with the first number that makes it free. */
export function freeKey(key: string, isTaken: (key: string) => boolean): string {
  let free = key;
  for (let number = 2; isTaken(free); number++) free = `${key}-${number}`;
  return free;
}

/** The key of a shipped text among the translations of the compendia. An edited text has another. (FNV-1a) */
export function fingerprintOf(kind: string, text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of `${kind} ${text}`) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
