import { levelOf, marginOf, valueOf, type Check, type Result } from "../rules/check.ts";
import type { Level } from "../rules/levels.ts";

/** Only `options` survives the trip through a message, so the check travels there, as JSON. */
interface CheckOptions {
  check: Check;
  /** The die that luck made by swapping digits, in place of a roll. */
  swapped?: number;
}

abstract class CheckRoll extends Roll {
  declare options: Roll.Options & CheckOptions;
  #isReadable?: boolean;

  /** No schema guards a Roll's options, so a damaged check shows only when the rules try to read it. */
  get isReadable(): boolean {
    try {
      return (this.#isReadable ??= !!this.level);
    } catch {
      return false;
    }
  }

  /** What the dice showed, or `null` where there was no need to roll. */
  get die(): number | null {
    return this.options.swapped ?? this.dice[0]?.total ?? null;
  }

  get outcome(): Result {
    return { check: this.options.check, die: this.die };
  }

  get level(): Level {
    return levelOf(this.outcome);
  }
}

export class PercentileRoll extends CheckRoll {
  /** The number to roll under. */
  get value(): number | null {
    return valueOf(this.options.check);
  }
}

export class ProficiencyRoll extends CheckRoll {
  get margin(): number | undefined {
    return marginOf(this.outcome);
  }
}

export type AnyCheckRoll = PercentileRoll | ProficiencyRoll;

function formulaOf(check: Check): string {
  const value = valueOf(check);
  if (value === null) return "0";
  return check.rules === "percentile" ? "1d100" : `${check.dice} ${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
}

/**
 * Rolls a check, or with `die` given, records it without dice: `null` for no roll at all. There is a Roll even then,
 * because Foundry hides a blind message from its author only if it has one.
 */
export async function rollCheck(
  check: Check,
  { die, unseen }: { die?: number | null; unseen: boolean },
): Promise<AnyCheckRoll> {
  const options: Roll.Options & CheckOptions = { check, swapped: die ?? undefined };
  const Kind = check.rules === "percentile" ? PercentileRoll : ProficiencyRoll;
  const roll = new Kind(die === undefined ? formulaOf(check) : String(die ?? 0), {}, options);
  await roll.evaluate({ allowInteractive: !unseen });
  return roll;
}

/** Dice that are not a check. They are never typed in by hand, as one action may roll many. */
export async function rollDice(formula: string): Promise<Roll & { total: number }> {
  return new Roll(formula).evaluate({ allowInteractive: false });
}

export function resultIn(message: ChatMessage): Result | undefined {
  const [roll] = message.rolls;
  return roll instanceof CheckRoll && roll.isReadable ? roll.outcome : undefined;
}
