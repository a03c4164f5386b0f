import type { Level } from "../../rules/levels.ts";
import { rulesOf } from "../features.ts";
import type { Check, Result } from "../rule-set.ts";

/** Only `options` survives the trip through a message, so the check travels there, as JSON. */
interface CheckOptions<C> {
  check: C;
  /** A die that was made in place of a roll. */
  swapped?: number;
}

export abstract class CheckRoll<C extends Check = Check> extends Roll {
  declare options: Roll.Options & CheckOptions<C>;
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

  get outcome(): Result<C> {
    return { check: this.options.check, die: this.die };
  }

  get level(): Level {
    return rulesOf(this.options.check).checks.level(this.outcome);
  }
}

/**
 * Rolls a check, or with `die` given, records it without dice: `null` for no roll at all. There is a Roll even then,
 * because Foundry hides a blind message from its author only if it has one.
 */
export async function rollCheck(check: Check, { die, unseen }: { die?: number | null; unseen: boolean }) {
  const { checks } = rulesOf(check);
  const given = checks.value(check) === null ? null : die;
  const formula = given === undefined ? checks.formula(check) : String(given ?? 0);
  const roll = new checks.Roll(formula, {}, { check, swapped: given ?? undefined });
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
