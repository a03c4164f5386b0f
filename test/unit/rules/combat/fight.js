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

/** A humanoid with SIZ and STR 13, CON 12, a Healing Rate of 2, and 60% in every skill. */
export const fighterWith = (more) => ({
  actor: "defender",
  siz: 13,
  str: 13,
  con: 12,
  healingRate: 2,
  traits: {},
  body: bodyWith(),
  conditions: [],
  held: [],
  skill: (keys) => ({ source: keys[0], value: 60 }),
  ...more,
});

/** Unless `dice` names the throw, a blow does 3 to the chest, every d100 fails, and any other throw is 2. */
export function totalOf(name, formula, dice = {}) {
  const usual = formula === "1d100" ? 90 : name.endsWith("location") ? CHEST : name.endsWith("damage") ? 3 : 2;
  return dice[name] ?? dice[name.replace("blow 0 ", "")] ?? usual;
}

/** Lands a deal. Gives the landing, what was thrown, and each skill that was asked for with its grades harder. */
export async function landOn(fighter, deal, { dice, now = NOW } = {}) {
  const [thrown, skills] = [{}, new Set()];
  const skill = (keys, harder = 0) => skills.add([...keys, harder].join(" ")) && fighter.skill(keys, harder);
  const roll = async (name, formula) => totalOf(name, (thrown[name] = formula), dice);
  const landing = await land(deal, { ...fighter, skill }, { now, dice: roll });
  const imposed = landing.body.flatMap(({ impose }) => impose ?? []);
  return {
    ...landing,
    thrown,
    skills: [...skills],
    imposed,
    isEmpty: isEmpty(deal),
    hurts: landing.body.flatMap(({ hurt, amount }) => (hurt ? `${hurt} ${amount}` : [])).join(", "),
    ids: imposed.map(({ id }) => id).join(" "),
    said: Object.fromEntries(landing.lines.map(({ text }) => [text.key.replace("Landing.", ""), text.values ?? {}])),
  };
}

/** The deals of a sword against an axe at 60% a side, with picks that are whole effects or single parts. */
export function dealsIn(picks = [], options = {}) {
  const { rolls = [SUCCESS, FAILURE], strike, foe, extras = [] } = options;
  const weapons = [weapon("sword", options.weapon), weapon("axe", options.guard)];
  const seats = rolls.map((die) => ({ value: 60, die }));
  const foes = ["attacker", "defender"].map((actor, side) => {
    return { actor, siz: 13, str: 13, weapon: weapons[side], roll: seats[side], ...foe };
  });
  return dealsOf({
    exchange: resolveExchange(seats[0], "parry", seats[1]),
    foes,
    extras,
    strike: { weapon: weapons[0], ...strike },
    picks: picks.map((one) =>
      one.parts ? one : { key: one.does + one.what, source: one.does, parts: [one], location: one.at },
    ),
  });
}

/** Plays that exchange. Gives what came to the attacker, the defender and a bystander. */
export function fight(picks, options = {}) {
  const landings = dealsIn(picks, options).map((dealt, side) => {
    const actor = ["attacker", "defender", "bystander"][side];
    const fighter = fighterWith({ actor, held: dealt.weapon ? [dealt.weapon] : [], ...options.victim });
    return landOn(fighter, { ...dealt, ...options.deal }, options);
  });
  return Promise.all(landings);
}
