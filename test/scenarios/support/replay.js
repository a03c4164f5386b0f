/** Plays one of the forecast's fights again at the table, turn by turn, with the same dice. */

import { expect } from "@playwright/test";
import { Fight } from "../../../module/rules/forecast/fight.ts";
import { isShot } from "../../../module/rules/forecast/plight.ts";
import { FATIGUE } from "../../../module/rules/percentile/fatigue.ts";
import { seededDice } from "../../unit/forecast/dice.js";
import { makeCombat, target, turnNow } from "./combat.js";
import { button, closeWindows, press } from "./controls.js";
import { setWorld, withFighter } from "./fights.js";
import { cards, rig, tokenActor } from "./page.js";
import { openSheetAt } from "./shortcuts.js";
import { clearChat } from "./tasks.js";

/** Puts actors of the compendia on the scene as NPCs, given as `{ token's name: actor's name }`. */
export function placeFighters(gm, fighters) {
  return gm.evaluate(async (entries) => {
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const index = packs.flatMap((pack) => pack.index.contents);
    for (const [name, source] of entries) {
      const data = game.actors.fromCompendium(await fromUuid(index.find((entry) => entry.name === source).uuid));
      const actor = await Actor.implementation.create({ ...data, name });
      const token = await actor.getTokenDocument({ name, x: 600, y: 600, appendNumber: false });
      await game.scenes.active.createEmbeddedDocuments("Token", [{ ...token.toObject(), name }]);
    }
  }, Object.entries(fighters));
}

/** The forecast's fight for a seed: its turns, the faces of its dice, and how everyone ends. */
function foretold(lineUp, names, seed) {
  const [dice, faces, turns] = [seededDice(seed), [], []];
  const face = (sides) => faces[faces.push(dice.face(sides)) - 1];
  const { fates } = new Fight(lineUp, { ...dice, face }).play(({ round, fighter, foe, plan }) => {
    const weapon = plan.swing?.strike.weapon;
    const isStuck = fighter.kit.arms.some(({ id, hold }) => id === weapon?.item && hold === "stuck");
    const does = isStuck ? "pull" : plan.does;
    turns.push({
      round,
      name: names[fighter.troop],
      foe: names[foe.troop],
      does,
      swing: plan.swing,
      thrown: faces.length,
    });
  });
  const ends = fates.map(({ body, conditions, fatigue }) => ({
    hitPoints: body.map(({ value }) => value),
    statuses: [...new Set(conditions.map(({ id }) => id)), ...(fatigue ? [FATIGUE[fatigue - 1].key] : [])].sort(),
  }));
  return { turns, faces, ends };
}

/** Ends turns, as the tracker does, until it is this one's. */
async function waitFor(table, gm, { round, name }, isFirst) {
  const isThere = async () => {
    const now = await turnNow(gm);
    expect(now.round, `the round of ${name}'s turn`).toBeLessThanOrEqual(round);
    return now.round === round && now.name === name;
  };
  for (let mayStay = isFirst; !(mayStay && (await isThere())); mayStay = true) {
    await gm.evaluate(async () => void (await game.combat.nextTurn()));
    await table.settle();
  }
}

const BUTTONS = {
  rise: () => "Regain footing",
  ready: ({ text }) => `Ready ${text}`,
  pull: ({ text }) => `Pull ${text} free`,
  reload: ({ text }) => `Reload ${text}`,
};

async function take(table, gm, { name, foe, does, swing }) {
  const weapon = swing?.strike.weapon;
  await target(gm, foe);
  if (does === "attack") {
    const terms = swing.takesPoints && isShot(swing) ? { range: "effective" } : {};
    await withFighter(gm, name, async (actor, given) => void (await game.knack.attack(actor, ...given)), [
      weapon.item,
      terms,
    ]);
    return table.settle();
  }
  const sheet = await openSheetAt(gm, await tokenActor(gm, name), "combat");
  await press(sheet, BUTTONS[does](weapon?.name));
  await table.settle();
  await closeWindows(gm);
  if (does === "rise")
    for (const answer of await button(cards(gm).last(), `Roll for ${foe}`).all()) await answer.click();
  return table.settle();
}

function endOf(gm, name) {
  return withFighter(gm, name, (actor) => {
    const { locations } = actor.getRollData();
    return {
      hitPoints: Object.values(locations).map(({ value }) => value),
      statuses: [...actor.statuses].filter((id) => !id.startsWith("wound-")).sort(),
    };
  });
}

/** `sides` holds two lists of tokens' names. Gives what was done in each turn. */
export async function replay(table, gm, sides, seed) {
  const names = sides.flat();
  await setWorld(gm, "npcsDecide", true);
  await makeCombat(gm, Object.fromEntries(names.map((name, index) => [name, 20 - ((index * 7) % 17)])));
  const lineUp = await gm.evaluate(async (both) => {
    const tokens = both.map((side) => side.map((name) => game.scenes.active.tokens.getName(name).actor));
    return (await game.knack.forecast(...tokens, { fights: 1 })).lineUp;
  }, sides);

  const { turns, faces, ends } = foretold(lineUp, names, seed);
  await rig(gm, ...faces);
  await gm.evaluate(() => {
    const rigged = CONFIG.Dice.randomUniform;
    globalThis.thrown = 0;
    CONFIG.Dice.randomUniform = () => (globalThis.thrown++, rigged());
  });
  const thrown = () => gm.evaluate(() => globalThis.thrown);
  for (const [index, turn] of turns.entries()) {
    // Old cards would be drawn again at every blow.
    if (index && turn.round > turns[index - 1].round) await clearChat(gm);
    await waitFor(table, gm, turn, !index);
    await take(table, gm, turn);
    await expect
      .poll(thrown, `the dice after turn ${index + 1}, ${turn.name}'s ${turn.does}`)
      .toBe(turns[index + 1]?.thrown ?? faces.length);
  }
  await table.settle();
  expect(await Promise.all(names.map((name) => endOf(gm, name)))).toEqual(ends);
  return turns.map(({ does }) => does);
}
