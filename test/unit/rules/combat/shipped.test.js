import { expect, test } from "vitest";
import { ATTACKER, DEFENDER, resolveExchange } from "../../../../module/rules/combat/exchange.ts";
import { changedGear } from "../../../../module/rules/combat/gear.ts";
import { changedBody, UNHURT } from "../../../../module/rules/combat/injuries.ts";
import { isLegal, usualPick } from "../../../../module/rules/combat/special-effects.ts";
import { documentsOf } from "../../../../tools/documents.js";
import { CRITICAL, FAILURE, fight, FUMBLE, SUCCESS } from "./fight.js";
import { bodyWith, NOW } from "./fighters.js";

const byName = (pack) =>
  Object.fromEntries(documentsOf(pack).map(({ name, system }) => [name, { ...system, source: name }]));
const EFFECTS = byName("special-effects");
const SPELLS = byName("spells");
const BYSTANDER = 2;

/** The attacker's die and the defender's. */
const ROLLS = {
  hit: [SUCCESS, FAILURE],
  critical: [CRITICAL, FAILURE],
  criticalOnParry: [CRITICAL, SUCCESS],
  hitOnFumble: [SUCCESS, FUMBLE],
  parry: [FAILURE, SUCCESS],
  criticalParry: [SUCCESS, CRITICAL],
  parryOnFumble: [FUMBLE, SUCCESS],
};

const wielding = (...kinds) => ({ weapon: { kinds, load: 2 } });
const ailing = (...ids) => ({ victim: { conditions: ids.map((id) => ({ id })) } });
const gun = wielding("ranged", "firearm", "high-tech");
const mailed = { victim: { body: bodyWith({ chest: { worn: { source: "Mail", value: 2, item: "mail" } } }) } };

function opening(rolls, { weapon, victim } = {}, picked = []) {
  const [attack, defence] = ROLLS[rolls].map((die) => ({ value: 60, die }));
  const exchange = resolveExchange(attack, "parry", defence);
  const side = { kinds: ["melee"], isBreakable: true, isArmed: true };
  const conditions = victim?.conditions?.map(({ id }) => id) ?? [];
  const sides = [
    { ...side, conditions, ...weapon },
    { ...side, conditions },
  ];
  return { exchange, sides, picked, count: exchange.effects };
}

const plainBlow = { hurts: "chest 3", ids: "", gear: [] };

/** For each effect: rolls and terms that allow it, whom it befalls, and what then comes of a blow of 3 to the chest. */
const CASES = {
  "Accidental Injury": ["parryOnFumble", {}, ATTACKER, { hurts: "chest 3" }],
  Arise: ["parry", ailing("prone"), DEFENDER, { body: [{ lift: ["prone"] }] }],
  Bash: ["hit", { ...wielding("shield"), dice: { damage: 6 } }, DEFENDER, { said: { knockedBack: { metres: 3 } } }],
  Bleed: ["hit", wielding("cutting"), DEFENDER, { ids: "bleeding", skills: ["endurance 0"] }],
  "Blind Opponent": [
    "criticalParry",
    {},
    ATTACKER,
    { imposed: [{ id: "dazzled", until: { pass: 3 } }], skills: ["evade 0"] },
  ],
  "Bypass Armor": ["critical", mailed, DEFENDER, { hurts: "chest 3" }],
  "Choose Location": ["hit", { location: "head" }, DEFENDER, { hurts: "head 3" }],
  "Circumvent Cover": ["hit", gun, DEFENDER, plainBlow],
  "Circumvent Parry": ["criticalOnParry", {}, DEFENDER, { hurts: "chest 3" }],
  "Damage Weapon": ["criticalOnParry", {}, DEFENDER, { hurts: "", gear: [{ item: "axe", damage: 1 }] }],
  "Disarm Opponent": [
    "parry",
    {},
    ATTACKER,
    { gear: [{ item: "sword", set: { hold: "dropped" } }], skills: ["combat-style 0"] },
  ],
  "Drop Foe": ["hit", gun, DEFENDER, { imposed: [{ id: "out-of-action", until: { time: NOW.time + 30 * 60 } }] }],
  "Duck Back": ["hit", gun, DEFENDER, plainBlow],
  "Enhance Parry": ["criticalParry", { weapon: { size: "enormous" } }, DEFENDER, { hurts: "" }],
  Entangle: [
    "hit",
    wielding("entangling"),
    DEFENDER,
    { imposed: [{ id: "entangled", at: ["chest"], by: "attacker" }] },
  ],
  "Force Failure": [
    "hitOnFumble",
    { after: "Trip Opponent", dice: { "part 0 resist": 50 } },
    DEFENDER,
    { ids: "prone", tests: [] },
  ],
  Grip: ["hit", wielding("unarmed"), DEFENDER, { imposed: [{ id: "gripped", by: "attacker" }] }],
  Impale: [
    "hit",
    { ...wielding("impaling"), dice: { "damage again": 5 } },
    DEFENDER,
    { hurts: "chest 5", ids: "impaled" },
  ],
  Marksman: ["hit", { ...gun, location: "head" }, DEFENDER, { hurts: "head 3" }],
  "Maximize Damage": ["critical", { weapon: { damage: "1d6" } }, DEFENDER, { hurts: "chest 6" }],
  Overpenetration: ["critical", gun, DEFENDER, plainBlow],
  "Pin Down": ["hit", gun, DEFENDER, { imposed: [{ id: "pinned", until: { pass: 2 } }], skills: ["willpower 0"] }],
  "Prepare Counter": ["parry", {}, ATTACKER, { isEmpty: true }],
  "Rapid Reload": ["hit", gun, ATTACKER, { gear: [{ item: "sword", load: 2 }] }],
  "Scar Foe": ["hit", {}, DEFENDER, plainBlow],
  "Select Target": ["parryOnFumble", {}, BYSTANDER, { hurts: "chest 3" }],
  "Slip Free": ["criticalParry", ailing("gripped"), DEFENDER, { body: [{ lift: ["entangled", "gripped", "pinned"] }] }],
  "Stun Location": [
    "hit",
    wielding("bludgeoning"),
    DEFENDER,
    { imposed: [{ id: "stun", at: ["chest"], until: { pass: 4 } }] },
  ],
  Sunder: [
    "hit",
    { ...wielding("two-handed"), ...mailed, dice: { damage: 5 } },
    DEFENDER,
    { hurts: "chest 1", gear: [{ item: "mail", sunder: "chest", amount: 2 }] },
  ],
  "Trip Opponent": ["parry", {}, ATTACKER, { ids: "prone", skills: ["brawn evade acrobatics 0"] }],
  "Weapon Malfunction": ["parryOnFumble", gun, ATTACKER, { gear: [{ item: "sword", set: { isJammed: true } }] }],
  Withdraw: ["parry", {}, ATTACKER, { isEmpty: true }],
};

test.each(Object.keys(EFFECTS))("%s does what it says", async (name) => {
  const [rolls, terms, side, expected] = CASES[name];
  const picked = terms.after ? [EFFECTS[terms.after]] : [];
  const effect = { ...EFFECTS[name], location: terms.location };
  expect(isLegal(effect, opening(rolls, terms, picked))).toBe(true);
  const play = async (picks) => (await fight(picks, { ...terms, rolls: ROLLS[rolls] }))[side];
  expect(await play([...picked, effect])).toMatchObject(expected);
  if (effect.parts.length) expect((await play(picked)) ?? {}).not.toMatchObject(expected);
});

test("with a plain weapon and a plain Success, only the effects that ask for nothing more are offered", () => {
  const offered = (rolls) => Object.keys(EFFECTS).filter((name) => isLegal(EFFECTS[name], opening(rolls)));
  expect(offered("hit")).toEqual(["Choose Location", "Damage Weapon", "Disarm Opponent", "Scar Foe", "Trip Opponent"]);
  expect(offered("parry")).toEqual([
    "Damage Weapon",
    "Disarm Opponent",
    "Prepare Counter",
    "Scar Foe",
    "Trip Opponent",
    "Withdraw",
  ]);
});

test.each(["Damage Weapon", "Disarm Opponent"])(
  "%s frees an entangled picker who can reach the weapon",
  async (name) => {
    const snared = ailing("entangled");
    const [, defender] = await fight([EFFECTS[name]], { ...snared, rolls: ROLLS.parry });
    const [attacker] = await fight([EFFECTS[name]], snared);
    for (const { body } of [defender, attacker]) expect(body).toEqual([{ lift: ["entangled"] }]);
    expect(isLegal(EFFECTS[name], opening("parry", { ...snared, ...gun }))).toBe(false);
    expect(usualPick([EFFECTS[name], EFFECTS["Trip Opponent"]])).toBe(EFFECTS["Trip Opponent"]);
  },
);

test("Arise lifts nobody whose legs are useless", async () => {
  const conditions = [{ id: "prone" }, { id: "useless", at: ["left-leg"] }];
  const [, defender] = await fight([EFFECTS.Arise], { victim: { conditions }, rolls: ROLLS.parry });
  expect(defender.body).toEqual([]);
});

test("Rapid Reload shortens the next loading, though more shots come first", () => {
  const [shot, step] = [{ shoot: 1, ammunition: 0 }, { load: 2 }];
  const gear = [shot, step, shot, step].reduce((state, change) => changedGear(state, { item: "gun", ...change }), {});
  expect(gear.gun).toMatchObject({ fired: 0, loading: 0 });
});

test("spells that differ join each other under one guise, and one that is cast again does not", async () => {
  const names = ["Bladesharp", "Bludgeon", "Firearrow", "Fireblade", "Ironhide", "Ironhide"];
  const [, target] = await fight(names.map((name, key) => ({ ...SPELLS[name], key, source: "A spell" })));
  expect(target.body.reduce(changedBody, UNHURT).conditions).toHaveLength(5);
});
