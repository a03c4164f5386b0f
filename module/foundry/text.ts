/** The text under `KNACK.` in the language file, with its `{placeholders}` filled in. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  const i18n: { format(key: string, values?: unknown): string } = game.i18n;
  return i18n.format(`KNACK.${key}`, values);
}

export function list(names: readonly string[], type: Intl.ListFormatType = "conjunction"): string {
  return game.i18n.getListFormatter({ type }).format(names);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A chance as a percentage. Rounding never makes a possible thing look impossible, or a likely one certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 10_000) / 100;
  if (rounded === 0 && chance > 0) return "<0.01%";
  return rounded === 100 && chance < 1 - 1e-9 ? ">99.99%" : `${rounded}%`;
}

/** Choices for a `<select>`, labelled by the texts under `group`. */
export function choices(group: string, keys: readonly string[]): { value: string; label: string }[] {
  return keys.map((value) => ({ value, label: t(`${group}.${value}`) }));
}

export function byLabel(a: { label: string }, b: { label: string }): number {
  return a.label.localeCompare(b.label);
}

/** Foundry enriches stored HTML when it is shown. An empty element keeps a user's `[[1d6]]` or `@UUID[x]` as text. */
export function inertHTML(text: string): string {
  return foundry.utils.escapeHTML(text).replace(/\[|@|:(?=\/\/)/g, "$&<span></span>");
}
