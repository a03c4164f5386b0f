import { expect, openSheet, test } from "../support/index.js";
import { button, closeWindows, enter, expectNotice, field, press } from "../support/sheets.js";

const BACKGROUND = [
  { "Standard skills": "first aid, Swim", "Combat styles": "2", "Professional skills": "Lore (Ebb, Flow), Track" },
  { standard: ["first-aid", "swim"], combatStyles: 2, professional: ["Lore (Ebb, Flow)", "Track"] },
  "First Aid, Swim",
];

/** For each type: what is entered, what is then stored, and something that the sheet says in play mode. */
const FORMS = {
  proficiency: [
    { Category: ["Mystic"], Attribute: ["Spirit"], Level: "vii", Target: "15", "Trained only": true },
    { category: "mystic", attribute: "spirit", level: 7, target: 15, trainedOnly: true },
    "VII",
  ],
  professionalSkill: [
    { Speciality: "Nets", Base: ["DEX"], Plus: ["CHA"], Training: "-4", "Gained from": ["Study"] },
    { speciality: "Nets", base: { first: "dex", second: "cha" }, training: -4, gained: "study" },
    "Study",
  ],
  combatStyle: [{ Weapons: "Net, Trident", Training: "30" }, { weapons: "Net, Trident", training: 30 }, "Trident"],
  passion: [{ Speciality: "The Sea", Plus: ["POW"] }, { speciality: "The Sea", base: { second: "pow" } }, "The Sea"],
  spell: [{ Traits: "Touch", "Resisted by": ["Evade"] }, { traits: "Touch", resist: "evade" }, "Evade"],
  specialEffect: [
    { "For the attacker": false, "For the defender": true, Needs: ["Fumble"] },
    { offensive: false, defensive: true, requires: "fumble" },
    "For the defender",
  ],
  culture: BACKGROUND,
  career: BACKGROUND,
  goods: [
    { Quantity: "3", "Weight (kg)": "0,25", "Holds other things": true },
    { quantity: 3, weight: 0.25, isContainer: true },
    "0.25",
  ],
  weapon: [
    { Damage: "1d8+1", "Size or Force": ["Large"], Traits: "cutting, thrown", "Adds the Damage Modifier": false },
    { damage: "1d8+1", size: "large", traits: ["cutting", "thrown"], takesModifier: false },
    "1d8+1",
  ],
  armour: [{ "Armour Points": "4", Covers: "head, arms" }, { points: 4, covers: ["head", "arms"] }, "head"],
  body: [{}, { locations: [] }],
  hazard: [
    { Kind: ["Poison"], "Resisted by": "Endurance, willpower", "Hit locations": "all", Onset: "1d6 hours" },
    { kind: "poison", resist: ["endurance", "willpower"], locations: "all", onset: "1d6 hours" },
    "1d6 hours",
  ],
  task: [{ "Successes needed": "7", Ended: true }, { needed: 7, isEnded: true }, "7"],
  trait: [{ Value: "2 a round" }, { value: "2 a round" }, "2 a round"],
};

const create = (page, data) => page.evaluate(async (item) => (await Item.create(item)).uuid, data);

test("every Item type has a sheet that saves each kind of field", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await gm.evaluate(() => Object.keys(game.system.documentTypes.Item).sort())).toEqual(
    Object.keys(FORMS).sort(),
  );
  for (const [type, [entered, system, fact]] of Object.entries(FORMS)) {
    const { name, uuid } = await gm.evaluate(async (key) => {
      const label = game.i18n.localize(`TYPES.Item.${key}`);
      const item = await Item.create({ name: `${label} (2)`, type: key });
      await item.update({ name: `${label} of the Sea` });
      return { name: label, uuid: item.uuid };
    }, type);
    const sheet = await openSheet(gm, uuid);
    await enter(sheet, "Name", "Seamanship");
    for (const [label, value] of Object.entries(entered)) {
      if (Array.isArray(value)) await field(sheet, label).selectOption({ label: value[0] });
      else if (typeof value === "boolean") await field(sheet, label).click();
      else await enter(sheet, label, value);
    }
    await table.settle();
    expect(table.dump().items.at(-1)).toMatchObject({
      name: "Seamanship",
      img: `systems/knack/assets/${type}.svg`,
      system: { ...system, key: `${name.toLowerCase().replace(" ", "-")}-of-the-sea` },
    });
    await press(sheet, "Edit");
    if (fact) await expect(sheet.locator("dl")).toContainText(fact);
    await closeWindows(gm);
  }

  // The first real name gives the key when it is typed, too.
  const sheet = await openSheet(gm, await create(gm, { name: "Spell (2)", type: "spell" }));
  for (const name of ["Calm Seas", "Seamanship"]) await enter(sheet, "Name", name);
  await table.writesDuring(() => press(sheet, /^Close/));
  expect(table.dump().items.at(-1)).toMatchObject({ name: "Seamanship", system: { key: "calm-seas" } });
});

test("rows are added, edited and removed without loss, however slow the server is", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, await create(gm, { name: "Boxing", type: "proficiency" }));
  await press(sheet, "Add to Perks");
  await field(sheet, "Perk").waitFor();
  const hold = table.faults.hold();
  await enter(sheet, "From level", "iv");
  await field(sheet, "Perk").fill("Feint");
  await press(sheet, "Add to Perks");
  hold.release();
  await expect(field(sheet, "Perk")).toHaveCount(2);
  const perks = () => table.dump().items[0].system.perks;
  expect(perks()).toMatchObject([
    { level: 4, text: "Feint" },
    { level: 1, text: "" },
  ]);
  await table.writesDuring(() => button(sheet, "Remove this row of Perks").first().click());
  expect(perks()).toMatchObject([{ level: 1, text: "" }]);
  await expect(field(sheet, "Perk")).toHaveValue("");

  await press(sheet, "Add to Margin effects");
  await enter(sheet, "Over by", "0");
  await expectNotice(gm, "Over by must be a whole number from 1 to 999.");
  await expect(field(sheet, "Over by")).toHaveValue("2");
  await enter(sheet, "From level", "-1");
  await expectNotice(gm, "“-1” is not a level.");

  await press(sheet, "Add to What a success does");
  await enter(sheet, "What", "out-of-action, pinned down");
  await expect(field(sheet, "What")).toHaveValue("Incapacitated, Pinned down");
  expect(table.dump().items[0].system.results).toMatchObject([{ what: ["out-of-action", "pinned"] }]);

  const career = await openSheet(gm, await create(gm, { name: "Islander", type: "career" }));
  await press(career, "Add to Choices");
  await enter(career, "From", "Swim, Boating");
  await enter(career, "Standard skills", "Athletics, Stelth, Swim");
  await enter(career, "Professional skills", "Trak, Lore (Tides)");
  await enter(career, "Proficiencies of a quick NPC", "Climbng, Walking");
  await expect(career.getByRole("alert")).toHaveText([
    "“Stelth” is not a standard skill. Did you mean Stealth?",
    "“Trak” is not a known professional skill. Did you mean Track?",
    "“Climbng” is not a known proficiency. Did you mean Climbing?",
  ]);
  await expect(field(career, "Standard skills")).toHaveValue("Athletics, Stelth, Swim");
  expect(table.dump().items[1].system).toMatchObject({
    standard: ["athletics", "Stelth", "swim"],
    professional: ["Trak", "Lore (Tides)"],
    choices: [{ keys: ["swim", "boating"] }],
  });
  await enter(career, "Standard skills", "Athletics, Stealth, Swim");
  await expect(career.getByRole("alert")).toHaveCount(2);
});

test("what is typed stays in its row when another user removes an earlier one", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("gm2")];
  const perks = ["Jab", "Hook", "Cross"].map((text) => ({ text }));
  const uuid = await create(gm, { name: "Boxing", type: "proficiency", system: { perks } });
  await table.settle();
  const [sheet, theirs] = [await openSheet(gm, uuid), await openSheet(other, uuid)];
  await field(sheet, "Perk").nth(1).fill("Left");
  await table.writesDuring(() => button(theirs, "Remove this row of Perks").first().click());
  await expect(field(sheet, "Perk")).toHaveCount(2);
  await gm.keyboard.type(" hook");
  await table.writesDuring(() => gm.keyboard.press("Tab"));
  expect(table.dump().items[0].system.perks.map(({ text }) => text)).toEqual(["Left hook", "Cross"]);
});

test("an item that may not be edited is only read, and a limited one shows its description alone", async ({
  table,
}) => {
  table.edit(({ actors }) => (actors.find(({ name }) => name === "Ash").ownership.default = 1));
  const player = await table.join("player2");
  const [packed, limited] = await player.evaluate(() => [
    game.packs.get("knack.proficiencies").index.find(({ name }) => name === "Wrestling").uuid,
    game.actors.getName("Ash").items.getName("Wrestling").uuid,
  ]);
  for (const uuid of [packed, limited]) {
    const content = (await openSheet(player, uuid)).locator(".window-content");
    await expect(content).toContainText("Seize, throw and hold");
    await expect(content.getByText("Throw a foe that you hold.")).toHaveCount(uuid === packed ? 1 : 0);
    await expect(content.locator("button, input, select")).toHaveCount(0);
  }
});
