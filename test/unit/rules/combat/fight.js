import { resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { dealsOf, isEmpty } from "../../../../module/rules/combat/landing/dealing.ts";
import { land } from "../../../../module/rules/combat/landing/land.ts";
import { bodyWith, NOW } from "./fighters.js";

export const weapon = (item, more) => ({
  item,
  name: item,
  kinds: ["melee"],
  size: "medium",
  damage: "1d8",
  modifier: "",
  magic: [],
  impaleSize: "medium",
  isBreakable: true,
  load: 0,
  arms: ["right-arm"],
  armour: 2,
  hitPoints: 4,
  ...more,
});
export const [CRITICAL, SUCCESS, FAILURE, FUMBLE] = [3, 40, 80, 100];
export const [LEG, CHEST, ARM, HEAD] = [1, 10, 13, 20];

/**
 * Plays an exchange at 60% a side, with picks that are whole effects or single parts.
 * Unless `dice` says otherwise, a blow does 3 to the chest, every d100 fails, and any
 * other throw is 2. Gives what came to the attacker, the defender and a bystander.
 */
export async function fight(picks = [], options = {}) {
  const { rolls = [SUCCESS, FAILURE], dice = {}, strike, foe, deal, victim, extras = [] } = options;
  const weapons = [weapon("sword", options.weapon), weapon("axe", options.guard)];
  const seats = rolls.map((die) => ({ value: 60, die }));
  const foes = ["attacker", "defender"].map((actor, side) => {
    return { actor, siz: 13, str: 13, weapon: weapons[side], roll: seats[side], ...foe };
  });
  const deals = dealsOf({
    exchange: resolveExchange(seats[0], "parry", seats[1]),
    foes,
    extras,
    strike: { weapon: weapons[0], ...strike },
    picks: picks.map((one) =>
      one.parts ? one : { key: one.does + one.what, source: one.does, parts: [one], location: one.at },
    ),
  });
  const results = deals.map(async (dealt, side) => {
    const [thrown, skills] = [{}, new Set()];
    const fighter = {
      actor: foes[side]?.actor ?? "bystander",
      siz: 13,
      str: 13,
      con: 12,
      healingRate: 2,
      traits: {},
      body: bodyWith(),
      conditions: [],
      held: weapons.slice(side, side + 1),
      skill: (keys, harder = 0) => skills.add([...keys, harder].join(" ")) && { source: keys[0], value: 60 },
      ...victim,
    };
    const roll = async (name, formula) => {
      thrown[name] = formula;
      const usual = formula === "1d100" ? 90 : name.endsWith("location") ? CHEST : name.endsWith("damage") ? 3 : 2;
      return dice[name] ?? dice[name.replace("blow 0 ", "")] ?? usual;
    };
    const landing = await land({ ...dealt, ...deal }, fighter, { now: NOW, dice: roll });
    const imposed = landing.body.flatMap(({ impose }) => impose ?? []);
    return {
      ...landing,
      thrown,
      skills: [...skills],
      imposed,
      isEmpty: isEmpty(dealt),
      hurts: landing.body.flatMap(({ hurt, amount }) => (hurt ? `${hurt} ${amount}` : [])).join(", "),
      ids: imposed.map(({ id }) => id).join(" "),
      said: Object.fromEntries(landing.lines.map(({ text }) => [text.key.replace("Landing.", ""), text.values ?? {}])),
    };
  });
  return Promise.all(results);
}
