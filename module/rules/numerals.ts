const NUMERALS = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});

/** Level 0 is untrained, and shows as a dash. */
export function toRoman(level: number): string {
  let rest = Math.max(0, level);
  let text = "";
  for (const [letters, worth] of NUMERALS) {
    text += letters.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return text || "–";
}

/** A level as people type it: `7`, `VII`, `vii` or a dash. Anything else, such as `IIX`, is not a level. */
export function readLevel(typed: string): number | undefined {
  const text = typed.trim().toUpperCase();
  if (/^\d+$/.test(text)) return Number(text);
  if (/^[-–—]$/.test(text)) return 0;
  let level = 0;
  let at = 0;
  for (const [letters, worth] of NUMERALS) {
    for (; text.startsWith(letters, at); at += letters.length) level += worth;
  }
  return toRoman(level) === text ? level : undefined;
}
