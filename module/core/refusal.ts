import { list, t } from "./text.ts";

/** Something that the rules or the user's rights do not allow. Its message is for the user, and says why. */
export class Refusal extends Error {
  constructor(reason: string, values?: Record<string, string | number>) {
    super(t(`Refusal.${reason}`, values));
  }
}

/** Notifications are HTML, and names in them are users' text. */
export function notify(kind: "info" | "warn", text: string, { permanent = false } = {}): void {
  ui.notifications.notify(foundry.utils.escapeHTML(text), kind === "warn" ? "warning" : kind, {
    console: false,
    permanent,
  });
}

/** Runs something that a user asked for, and tells them why if it is refused. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | null> {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
    return null;
  }
}

const running = new Set<string>();

/** Drops a second click on the same thing while the first is still being carried out. */
export async function exclusively<T>(key: string, action: () => Promise<T>): Promise<T | null> {
  if (running.has(key)) return null;
  running.add(key);
  try {
    return await action();
  } finally {
    running.delete(key);
  }
}

/** The result, or nothing where it is refused: for what is only being shown, while its button gives the reason. */
export function unlessRefused<T>(compute: () => T): T | undefined {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Why something would be refused, if it would. */
export function refusalIn(compute: () => unknown): Refusal | undefined {
  try {
    compute();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
  return undefined;
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("OnlyGM");
}

/** A typed number that must be whole and in range. */
export function wholeNumber(typed: unknown, label: string, min: number, max: number): number {
  const number = typeof typed === "string" && typed.trim() ? Number(typed.replace("−", "-")) : typed;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new Refusal(Number.isFinite(max) ? "WholeNumber" : "WholeNumberFrom", { label, min, max });
}

export function requireOneOf<T extends string>(option: string, choices: readonly T[]): T {
  const known = choices.find((choice) => choice === option);
  if (known === undefined) throw new Refusal("UnknownOption", { option, choices: list(choices, "unit") });
  return known;
}
