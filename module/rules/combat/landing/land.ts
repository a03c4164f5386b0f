import { isHealth } from "../body.ts";
import { oneDie, writeDamage, type Damage } from "../damage.ts";
import { afflict } from "./afflicting.ts";
import type { Deal, Fighter, Landing, Strike, Table, Thrower } from "./deal.ts";
import { apply } from "./doings.ts";
import { Scribe } from "./scribe.ts";
import { strikeOnce, type Hit } from "./strike.ts";
import { Sufferer, throwName } from "./sufferer.ts";
import { goDown, knockBack, sufferWound } from "./wounds.ts";

/** The rounds of a burst that follow the first. Only that has Special Effects, or can be aimed at a weapon. */
function laterRounds(victim: Sufferer, deal: Deal, strike: Strike, count: number): Hit[] {
  const round = { ...strike, breaks: undefined };
  const names = Array.from({ length: count }, (_, index) => `blow ${index + 1}`);
  return names.flatMap((name) => strikeOnce(victim, deal, round, { name, isFirst: false }) ?? []);
}

function roundsThatHit(victim: Sufferer, { rounds = 1 }: Strike): number {
  if (rounds <= 1) return 1;
  const count = victim.roll(oneDie(rounds), "rounds");
  victim.scribe?.say("rounds", { count, rounds });
  return count;
}

/** All that a deal does to one fighter: the blows, then the effects, and then what the wounds bring. */
export function suffer(victim: Sufferer, deal: Deal): void {
  const { strike, counter, parts } = deal;
  // A fighter's own blow has no roll to meet, and its dice are their secret, not the foe's.
  const struck = deal.isOwnStrike ? { ...deal, foe: { ...deal.foe, actor: victim.fighter.actor, roll: null } } : deal;
  if (counter) strikeOnce(victim, deal, counter, { name: "counter", isFirst: !strike });
  const count = strike ? roundsThatHit(victim, strike) : 0;
  const first = strike && strikeOnce(victim, struck, strike, { name: "blow 0", isFirst: true });
  const later = strike && count > 1 ? laterRounds(victim, struck, strike, count - 1) : [];

  const hits = first ? [first] : [];
  parts.forEach((applied, index) => apply(victim, deal, applied, index, hits));
  if (isHealth(victim.body)) goDown(victim);
  else {
    if (first && !strike.force) knockBack(victim, first);
    if (first) sufferWound(victim, struck, first);
    for (const hit of later) sufferWound(victim, struck, hit);
    for (const hit of hits) if (hit !== first) sufferWound(victim, deal, hit);
  }
  if (deal.affliction) afflict(victim, deal.affliction);
}

/** Works out a landing and its words, and leaves the fighter as they were. */
export function landAtOnce(deal: Deal, fighter: Fighter, thrower: Thrower): Landing {
  const scribe = new Scribe(fighter.actor);
  const body = fighter.body.map((location) => ({ ...location }));
  const victim = new Sufferer({ ...fighter, body }, thrower, scribe);
  suffer(victim, deal);
  return { ...victim.aftermath, ...scribe.words };
}

/**
 * The table's dice take time, and the rules do not wait. So the landing is worked out with the throws so far, the first
 * that it lacks is made, and it is worked out again, until it lacks none.
 */
export async function land(deal: Deal, fighter: Fighter, table: Table): Promise<Landing> {
  const totals = new Map<string, number>();
  for (;;) {
    let lacking: { name: string; formula: Damage } | undefined;
    const roll: Thrower["roll"] = (formula, subject, purpose) => {
      const name = throwName(subject, purpose);
      if (!totals.has(name)) lacking ??= { name, formula };
      return totals.get(name) ?? 1;
    };
    const landing = landAtOnce(deal, fighter, { now: table.now, roll });
    if (!lacking) return landing;
    totals.set(lacking.name, await table.dice(lacking.name, writeDamage(lacking.formula)));
  }
}
