import type { Deal, Fighter, Landing, Table } from "./deal.ts";
import { apply } from "./doings.ts";
import { strikeOnce, type Hit } from "./strike.ts";
import { Sufferer } from "./sufferer.ts";
import { knockBack, sufferWound } from "./wounds.ts";

/** Works out all that a deal does to one fighter: the blows, then the effects, and then what the wounds bring. */
export async function land(deal: Deal, fighter: Fighter, table: Table): Promise<Landing> {
  const victim = new Sufferer(fighter, table);
  const { strike, parts } = deal;
  const hits: Hit[] = [];
  if (strike) {
    const { rounds = 1 } = strike;
    const count = rounds > 1 ? await table.dice("rounds", `1d${rounds}`) : 1;
    if (rounds > 1) victim.say("rounds", { count, rounds });
    for (let index = 0; index < count; index++) {
      const hit = await strikeOnce(victim, deal, strike, { name: `blow ${index}`, isFirst: !index });
      // A later round may find the same location, so each keeps the wound that it left.
      if (hit) hits.push({ ...hit, location: { ...hit.location } });
    }
  }
  const [first] = hits;
  for (const [index, applied] of parts.entries())
    await apply({ ...applied, victim, deal, hits, name: `part ${index}` });
  if (first) await knockBack(victim, first);
  for (const hit of hits) await sufferWound(victim, deal, hit);
  return victim.landing;
}
