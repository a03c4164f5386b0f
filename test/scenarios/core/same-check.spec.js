import fc from "fast-check";
import { cards, expect, openSheet, openTab, rig, say, test, windowTitled } from "../support/index.js";
import { button, field, row } from "../support/controls.js";
import { send } from "../support/shortcuts.js";

const some = (record) => fc.record(record, { requiredKeys: [], noNullPrototype: true });
const between = (min, max) => fc.integer({ min, max });

/** Never so easy or so hard that a contest or a retry would be refused. */
const SKILL_TERMS = some({
  grade: fc.constantFrom("easy", "standard", "hard"),
  harder: fc.constantFrom(-1, 1),
  cap: fc.constantFrom("Ride", "35"),
  passion: fc.constant("love:family"),
});
const taskTerms = (more) =>
  fc
    .tuple(between(18, 25), some({ modifier: between(-3, 3), requires: between(1, 2), ...more }))
    .map(([target, terms]) => ({ target, ...terms }));

/** One of each kind of ability, with the terms that it takes. */
const ABILITIES = [
  ["Perception", SKILL_TERMS],
  ["Lore (Herbs)", SKILL_TERMS],
  ["Woodland Hunter", SKILL_TERMS],
  ["Hate (Slavers)", SKILL_TERMS],
  ["Climbing", taskTerms({ attribute: fc.constantFrom("strength", "none") })],
  ["Wrestling", taskTerms({ stance: fc.constantFrom("attack", "defence") })],
];

const ACTOR = fc.record({
  score: between(8, 14),
  bonus: between(0, 2),
  fatigue: fc.constantFrom("", "winded", "tired"),
  method: fc.constantFrom("scaling", "simplified"),
});

const SEED = Number(process.env.KNACK_SEED ?? 2027);
const LABELS = { harder: "Stacking", stance: "Roll as", requires: "Required level" };

/** Sets Ash's scores, and whether he has a level of fatigue. */
function setCondition(gm, { score, fatigue }, isFatigued = true) {
  return gm.evaluate(
    async ([score, fatigue, active]) => {
      const ash = game.actors.getName("Ash");
      await ash.update({
        "system.characteristics": { int: score, dex: score },
        "system.attributes.agility": score + 2,
      });
      if (fatigue) await ash.toggleStatusEffect(fatigue, { active });
    },
    [score, fatigue, isFatigued],
  );
}

async function become(gm, { bonus, method, ...condition }) {
  await gm.evaluate(
    async ([bonus, method]) => {
      const ash = game.actors.getName("Ash");
      if (game.settings.get("knack", "method") !== method) await game.settings.set("knack", "method", method);
      await ash.deleteEmbeddedDocuments(
        "ActiveEffect",
        ash.effects.map(({ id }) => id),
      );
      const how = game.release.generation < 14 ? { mode: 0 } : { type: "custom" };
      const aims = ["all-skills", "all-passions", "all-proficiencies"];
      const changes = aims.map((aim) => ({ key: `flags.knack.bonus.${aim}`, value: String(bonus), ...how }));
      const effect = { name: "Keen", ...(how.type ? { system: { changes } } : { changes }) };
      await ash.createEmbeddedDocuments("ActiveEffect", [effect]);
    },
    [bonus, method],
  );
  await setCondition(gm, condition);
}

/** Sets terms in a roll dialog, and rolls. */
async function rollWith(dialog, { grade, ...terms }) {
  for (const [term, value] of Object.entries(terms)) {
    const control = field(dialog, LABELS[term] ?? term[0].toUpperCase() + term.slice(1));
    const isList = ["harder", "passion", "attribute", "stance"].includes(term);
    await (isList ? control.selectOption(String(value)) : control.fill(String(value)));
  }
  await (grade ? dialog.locator(`[data-terms*='"${grade}"']`) : button(dialog, "Roll")).dispatchEvent("click");
}

test("an actor, an ability and terms make the same check through every way in", async ({ table }) => {
  const gm = await table.join("gm");
  await gm.evaluate(() => {
    canvas.tokens.placeables.find(({ name }) => name === "Ash").control();
    globalThis.checks = [];
    Hooks.on("knack.roll", (_, roll) => globalThis.checks.push(JSON.stringify(roll.options.check)));
  });
  const sheet = await openSheet(gm, "Ash");
  await openTab(gm, "Actors");
  await button(gm.locator("#sidebar"), "Party board").click();
  await openTab(gm, "Chat");
  const board = windowTitled(gm, "Party board");
  const click = (within, name) => button(within, name).dispatchEvent("click");
  const call = (source, ...values) =>
    gm.evaluate(`(async (...[a, b]) => void (await ${source}))(...${JSON.stringify(values)})`);

  /** The check of the one roll that an action makes. The die fails, and is no Fumble. */
  const checkOf = async (action, die) => {
    await rig(gm, die);
    await action();
    await table.settle();
    const checks = await gm.evaluate(() => globalThis.checks.splice(0));
    expect(checks).toHaveLength(1);
    return JSON.parse(checks[0]);
  };

  for (const [index, [name, kind]] of ABILITIES.entries()) {
    const [[actor, terms]] = fc.sample(
      fc.tuple(
        ACTOR,
        kind.filter((drawn) => Object.keys(drawn).length > 1),
      ),
      {
        seed: SEED + index,
        numRuns: 1,
      },
    );
    const drawn = JSON.stringify({ name, actor, terms });
    const die = kind === SKILL_TERMS ? 97 : 1;
    const options = Object.entries(terms).map(([term, value]) => `${term}=${value}`);
    const command = [name, ...options].join(" ");
    const dialog = windowTitled(gm, `Ash: ${name}`);
    const cell = new RegExp(`^Ash: ${name.replace(/[()]/g, "\\$&")} `);
    const answer = () => click(cards(gm).last(), "Roll for Ash");
    const ash = 'game.actors.getName("Ash")';
    // Short lists are quicker to draw and to search.
    for (const window of [board, sheet]) await window.getByRole("searchbox").fill(name);
    await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
    await become(gm, actor);

    const plain = await checkOf(() => call(`game.knack.roll(${ash}, a)`, name), die);
    const withoutTerms = {
      sheet: () => click(sheet, name),
      board: () => click(board, cell),
      "board's request": () =>
        click(board, `Request ${name}`)
          .then(() => table.settle())
          .then(answer),
      async macro() {
        const dataTransfer = await gm.evaluateHandle(() => new DataTransfer());
        const slot = button(gm.locator("#hotbar"), new RegExp(`^Slot ${index + 1}:`));
        await row(sheet, name).dispatchEvent("dragstart", { dataTransfer });
        await table.writesDuring(() => slot.dispatchEvent("drop", { dataTransfer }));
        await slot.dispatchEvent("click");
      },
    };
    for (const [way, action] of Object.entries(withoutTerms))
      expect(await checkOf(action, die), `${way} ${drawn}`).toEqual(plain);

    const check = await checkOf(() => call(`game.knack.roll(${ash}, a, b)`, name, terms), die);
    expect(check, drawn).not.toEqual(plain);
    const withTerms = {
      dialog: () => click(sheet, `Options for ${name}`).then(() => rollWith(dialog, terms)),
      command: () => say(gm, `/skill ${command}`),
      link: () =>
        table.writesDuring(() => send(gm, `[[/skill ${command}]]{Go}`)).then(() => click(cards(gm).last(), "Go")),
      request: () => table.writesDuring(() => send(gm, `/request ${command}`)).then(answer),
      async contest() {
        await send(gm, `/contest ${command} vs ${kind === SKILL_TERMS ? "Willpower" : "Polearms"}`);
        await table.writesDuring(() => click(windowTitled(gm, "Contest"), "Post"));
        await answer();
      },
    };
    for (const [way, action] of Object.entries(withTerms))
      expect(await checkOf(action, die), `${way} ${drawn}`).toEqual(check);

    // The first attempt is made by another Ash, and the second by this one.
    await setCondition(gm, { ...actor, score: actor.score + 2 }, false);
    await checkOf(() => call(`game.knack.roll(${ash}, a, b)`, name, terms), die);
    await setCondition(gm, actor);
    const again = await checkOf(() => click(cards(gm).last(), /^Try again/), die);
    expect(again, `retry ${drawn}`).toEqual({ ...check, attempt: 2 });
  }
});
