import { isHealth } from "../body.ts";
import { afflict } from "./afflicting.ts";
import type { Deal, Fighter, Landing, Table } from "./deal.ts";
import { apply } from "./doings.ts";
import { strikeOnce, type Hit } from "./strike.ts";
import { Sufferer } from "./sufferer.ts";
import { goDown, knockBack, sufferWound } from "./wounds.ts";

/** Works out all that a deal does to one fighter: the blows, then the effects, and then what the wounds bring. */
export async function land(deal: Deal, fighter: Fighter, table: Table): Promise<Landing> {
  const victim = new Sufferer(fighter, table);
  const { strike, counter, parts } = deal;
  // A fighter's own blow has no roll to meet, and its dice are their secret, not the foe's.
  const struck = deal.isOwnStrike ? { ...deal, foe: { ...deal.foe, actor: fighter.actor, roll: null } } : deal;
  const blows: (Hit | undefined)[] = [];
  if (counter) await strikeOnce(victim, deal, counter, { name: "counter", isFirst: !strike });
  if (strike) {
    const { rounds = 1 } = strike;
    const count = rounds > 1 ? await table.dice("rounds", `1d${rounds}`) : 1;
    if (rounds > 1) victim.say("rounds", { count, rounds });
    // Only the first round has Special Effects, so only it can be aimed at a weapon.
    for (let index = 0; index < count; index++) {
      const round = index ? { ...strike, breaks: undefined } : strike;
      blows.push(await strikeOnce(victim, struck, round, { name: `blow ${index}`, isFirst: !index }));
    }
  }
  const [first] = blows;
  const hits = first ? [first] : [];
  for (const [index, applied] of parts.entries())
    await apply({ ...applied, victim, deal, hits, name: `part ${index}` });
  if (isHealth(victim.body)) goDown(victim);
  else {
    if (first && !strike?.force) await knockBack(victim, first);
    for (const hit of new Set([...blows, ...hits]))
      if (hit) await sufferWound(victim, blows.includes(hit) ? struck : deal, hit);
  }
  if (deal.affliction) await afflict(victim, deal.affliction);
  return victim.landing;
}
