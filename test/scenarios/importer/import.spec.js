import { readFileSync } from "node:fs";
import { readCharacters } from "../../../module/import/index.ts";
import { target } from "../support/combat.js";
import { cards, copiedText, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import { button, choose, closeWindows, field, itemsOf, numbersOf, press, row, told } from "../support/life.js";
import { countClicks } from "../support/seats.js";

const FIXTURES = "wrapped.txt table.md generator.json community-actor.json proficiencies.txt rulebook.txt roster.md";
const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url), "utf8");

/** Joins as the GM, with the list of actors on show. */
async function joinAtActors(table) {
  const gm = await table.join("gm");
  await openTab(gm, "Actors");
  return gm;
}

async function openImport(gm) {
  await closeWindows(gm);
  await press(gm.locator("#sidebar"), "Import");
  const window = windowTitled(gm, "Import characters");
  return {
    window,
    preview: window.getByRole("region", { name: "Preview" }),
    paste: (text) => window.getByRole("textbox", { name: "Text to import" }).fill(text),
    upload: (text) =>
      field(window, "File to import").setInputFiles({
        name: "npcs",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      }),
  };
}

/** The label of each of an actor's abilities, with its rating or level. */
const ratingsOf = (page, name) =>
  page.evaluate(
    (key) =>
      Object.fromEntries(
        game.actors.getName(key).system.abilities.map(({ label, rating, level }) => [label, rating ?? level]),
      ),
    name,
  );

test("a pasted creature is previewed, attacks or rolls within three clicks, and is created as it was corrected", async ({
  table,
}) => {
  const gm = await joinAtActors(table);
  const { window, preview, paste } = await openImport(gm);
  await target(gm, "Ash");
  await paste(fixture("kinds/generator-page.txt"));
  const clicks = await countClicks(gm);
  await expect(preview).toContainText(/Right leg 2\/5.*Boarding axe 1d6\+1 \+1d2.*Sling 1d8 Large/s);
  await press(window, "Create");
  await rig(gm, 63);
  await press(windowTitled(gm, "Salt Raider 1"), "Boarding axe");
  await expect(cards(gm).last()).toContainText(/Success.*63/s);
  expect(await clicks()).toEqual([2]);
  await expect(windowTitled(gm, "Salt Raider 1")).toContainText(/Boarding axe\s*1d6\+1\+1d2\s*63%/);
  expect(await numbersOf(gm, "Salt Raider 1")).toMatchObject({
    actionPoints: { value: 3 },
    locations: { chest: { armour: 2, max: 7 }, "left-arm": { armour: 0, max: 4 } },
  });

  const drake = await openImport(gm);
  await expect(drake.window.getByRole("textbox")).toBeFocused();
  expect(await table.writesDuring(() => drake.paste(`${fixture("table.md")}\nStealth 40-60%`))).toEqual([]);
  await expect(drake.preview).toContainText(/Not understood\s*Stealth 40-60%/);
  await expect(drake.preview).toContainText(/Cliff Drake.*STR 31.*Brawn 124%.*in no compendium or list: Fly\./s);

  const clicksToRoll = await countClicks(gm);
  await rig(gm, 85);
  await press(drake.window, "Create");
  // It is armed by its Combat Style alone, and opens ready to attack.
  await expect(button(windowTitled(gm, "Cliff Drake"), "Combat")).toHaveAttribute("aria-pressed", "true");
  await press(windowTitled(gm, "Cliff Drake"), "Skills");
  await press(windowTitled(gm, "Cliff Drake"), "Fly");
  await expect(cards(gm)).toHaveCount(2);
  await expect(cards(gm).last()).toContainText(/Success\s*85\s*Target 85%/);
  expect(await clicksToRoll()).toEqual([3]);
  await press(windowTitled(gm, "Cliff Drake"), "Notes");
  await expect(windowTitled(gm, "Cliff Drake")).toContainText("Night Sight");

  // A skill that no compendium knows keeps its key when it is renamed, like any other.
  await gm.evaluate(async () => {
    const actor = game.actors.getName("Cliff Drake");
    await actor.items.getName("Fly").update({ name: "Voler" });
    await game.knack.roll(actor, "fly");
  });
  await expect(cards(gm).last()).toContainText(/Voler.*Target 85%/s);

  const next = await openImport(gm);
  await next.paste("Drover\nSTR 3d6 (11)\nSkills: Ride (Horse) 75%, Ride (Camel) 35%, Evdae 40%, Sing 20%, Swim 4-6%");
  await expect(next.preview.getByRole("group", { name: "Source" }).getByRole("mark")).toHaveText("Swim 4-6%");
  await press(next.preview, "Change Evdae to Evade");
  await expect(button(next.preview, "Evade 40%")).toBeVisible();
  await press(next.preview, "Sing 20%");
  await field(next.preview, "Correct Sing 20%").fill("Sing well");
  await gm.keyboard.press("Enter");
  await told(gm, "this was not understood: Sing well");
  await field(next.preview, "Correct Sing 20%").fill("Sing 25%");
  await gm.keyboard.press("Enter");
  await expect(button(next.preview, "Sing 25%")).toBeFocused();
  await field(next.preview, "Individuals to roll").fill("2");
  await gm.keyboard.press("Enter");
  const second = next.preview.getByRole("listitem").filter({ hasText: "Drover 2" });
  const [, rolled] = /STR (\d+)/.exec(await second.textContent());
  await press(next.window, "Create");
  await expect(windowTitled(gm, "Drover 1")).toBeVisible();
  expect((await numbersOf(gm, "Drover 2")).characteristics.str).toBe(Number(rolled));
  expect(await ratingsOf(gm, "Drover 2")).toMatchObject({
    "Ride (Horse)": 75,
    "Ride (Camel)": 35,
    Evade: 40,
    Sing: 25,
  });
});

test("every kind of source is created once, with each rating exact", async ({ table }) => {
  const gm = await joinAtActors(table);
  for (const name of FIXTURES.split(" ")) {
    const { characters } = readCharacters(fixture(name));
    const { window, preview, upload } = await openImport(gm);
    await upload(`\ufeff${fixture(name).replaceAll("\n", "\r\n")}`);
    await expect(preview.getByRole("status")).toHaveText(`Characters found: ${characters.length}`);
    const writes = await table.writesDuring(() => button(window, "Create").dblclick());
    expect(writes.map(({ documentName, entries }) => [documentName, entries.length])).toEqual([
      ["Actor", characters.length],
    ]);
    for (const { name, characteristics, attributes, skills, proficiencies } of characters) {
      expect(await numbersOf(gm, name)).toMatchObject({ characteristics, attributes });
      const entries = [...skills, ...proficiencies].map(({ name, speciality, rating, level }) => [
        speciality ? `${name} (${speciality})` : name,
        rating ?? level,
      ]);
      expect(await ratingsOf(gm, name)).toMatchObject(Object.fromEntries(entries));
    }
  }
  // Below its base, and with no second +40.
  expect(await ratingsOf(gm, "Wisp")).toMatchObject({ Stealth: 5 });
  expect(await ratingsOf(gm, "Reed Witch 1")).toMatchObject({ Customs: 70, Magic: 64 });
  expect((await itemsOf(gm, "Reed Witch 1")).Befuddle.resist).toBe("willpower");
  expect((await numbersOf(gm, "Pell the Courier")).proficiencies).toMatchObject({ walking: 5, climbing: 8 });
});

test("bad input names its cause and writes nothing, and a failed write loses nothing", async ({ table }) => {
  const gm = await joinAtActors(table);
  const { window, preview, paste, upload } = await openImport(gm);
  const writes = await table.writesDuring(async () => {
    await press(window, "Create");
    await told(gm, "the text is empty");
    for (const [text, cause] of [
      ['[{"name": "Wisp", "stats": [', "The JSON is broken"],
      ['{"title": "A recipe"}', "neither generator output nor an exported actor"],
      ["It was a dark and stormy night.", "No character was found"],
      [`{"name": ${"[".repeat(99)}${"]".repeat(99)}}`, "nested too deeply"],
      [JSON.stringify(Array(2001).fill({ name: "Rat", stats: [{ STR: 2 }] })), "too many creatures"],
    ]) {
      await upload(text);
      await expect(preview.getByRole("alert")).toContainText(cause);
      await press(window, "Create");
      await told(gm, cause);
    }
    const area = window.getByRole("textbox", { name: "Text to import" });
    await area.evaluate((element) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "a,\n".repeat(1_500_000));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect(window.getByRole("progressbar", { name: "Reading the text" })).toBeVisible();
    await press(window, "Cancel");
    await expect(window.getByRole("progressbar")).toBeHidden();
    // The file is made in the page, which is much quicker than sending it there.
    await field(window, "File to import").evaluate((input) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(5 * 1024 * 1024 + 1)], "npcs"));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await told(gm, "the limit is 5 MB");
  });
  expect(writes).toEqual([]);

  await paste(fixture("wrapped.txt"));
  table.expectProblem("The server refused this write.");
  table.faults.refuse({ documentName: "Actor" });
  await press(window, "Create");
  await told(gm, "The change was not saved");
  await choose(window, "Create as", "character");
  await press(window, "Create");
  await told(gm, "Actors created: 2.");
  expect(await gm.evaluate(() => game.actors.getName("Toll Keeper").type)).toBe("character");
});

test("a large import is made in batches, and leaves nothing if it is cancelled, fails or is interrupted", async ({
  table,
}) => {
  const gm = await joinAtActors(table);
  const rats = () => gm.evaluate(() => game.actors.filter(({ name }) => name.startsWith("Rat")).length);
  const spells = Array.from({ length: 24 }, (_, at) => `Squeak (${"e".repeat(at + 1)})`).join(", ");
  const text = Array.from({ length: 5 }, (_, at) => `Name: Rat ${at}\nSTR 2\nSpells: ${spells}`).join("\n\n");
  const isSecondBatch = (write) => write.action === "create" && JSON.stringify(write).includes("Rat 2");
  const { window, paste } = await openImport(gm);
  await paste(text);

  let held = table.faults.hold(isSecondBatch);
  await press(window, "Create");
  await expect(window.getByRole("progressbar", { name: "Creating the actors" })).toHaveAttribute("value", "2");
  await expect(button(window, "Cancel")).toBeFocused();
  await gm.keyboard.press("Enter");
  held.release();
  await told(gm, "The import was cancelled");
  expect(await rats()).toBe(0);

  table.expectProblem("The server refused this write.");
  table.faults.refuse(isSecondBatch);
  await press(window, "Create");
  await told(gm, "The change was not saved");
  expect(await rats()).toBe(0);

  held = table.faults.hold(isSecondBatch);
  await button(window, "Create").click();
  await held.arrived;
  await gm.reload();
  await gm.evaluate(() => globalThis.standIn.booted);
  held.release();
  await table.settle();
  await openTab(gm, "Actors");
  const again = await openImport(gm);
  await expect(again.window).toContainText("An import was interrupted");
  await press(again.window, "Delete them");
  await expect(again.window).not.toContainText("interrupted");
  expect(await rats()).toBe(0);

  await again.paste(text);
  await press(again.window, "Create");
  await told(gm, "Actors created: 5.");
  await expect(gm.locator("#sidebar").getByText(/^Rat \d$/)).toHaveCount(5);
});

test("imported text stays text, and the world's own Items are left alone", async ({ table }) => {
  const name = '<b>Ash</b> & "Co" [[1d6]] @UUID[x]';
  const gm = await joinAtActors(table);
  const track = { name: "Track", type: "professionalSkill", system: { training: 9, description: "<p>Ours</p>" } };
  const before = await gm.evaluate(async (data) => (await Item.create(data)).toObject(), track);
  const { window, preview, paste } = await openImport(gm);
  await paste(`Name: «${name}»\nINT 12\nSkills: Track 40%, «${name}» 55%\nNotes: «${name}»`);
  await expect(preview.getByRole("heading", { name, exact: true })).toBeVisible();
  const writes = await table.writesDuring(() => press(window, "Create"));
  expect(writes.map(({ action, documentName }) => `${action} ${documentName}`)).toEqual(["create Actor"]);
  expect(await gm.evaluate(() => game.items.contents.map((item) => item.toObject()))).toEqual([before]);
  expect((await itemsOf(gm, name)).Track.description).toBe("<p>Ours</p>");

  const sheet = windowTitled(gm, name);
  await expect(row(sheet, "Track")).toContainText("40%");
  await press(sheet, name);
  await expect(cards(gm)).toContainText(name);
  await press(sheet, "Notes");
  await expect(sheet.getByRole("paragraph").filter({ hasText: name })).toBeVisible();
  await expect(gm.locator("b:text-is('Ash'), .inline-roll, .content-link")).toHaveCount(0);
});

test("a copied stat block holds no secret, and it or an export imports to the same character", async ({ table }) => {
  const gm = await joinAtActors(table);
  await gm.evaluate(async () => {
    const bryn = game.actors.getName("Bryn");
    const notes = '<ul><li>One</li><li>Two</li></ul><section class="secret"><p>A spy</p></section>';
    await bryn.update({ "system.notes": notes, "ownership.default": 2, "system.skills.sing.training": -20 });
    await bryn.createEmbeddedDocuments("Item", [
      { name: "Find", type: "spell", system: { key: "find", speciality: "Loot" } },
      { name: "Duellist", type: "combatStyle", system: { speciality: "Left Hand", weapons: "Dagger", training: 7 } },
    ]);
    await game.actors.getName("Ash").toggleStatusEffect("tired");
    await bryn.createEmbeddedDocuments("Item", [
      { name: "Quill", type: "goods", system: { quantity: 3, weight: 0.1 } },
    ]);
    const pack = game.packs.get("knack.creatures");
    const creature = (wanted) => pack.getDocument(pack.index.find(({ name }) => name === wanted)._id);
    const [minotaur, horse] = [await creature("Minotaur"), await creature("Horse")];
    // The Horse's initiative is an effect.
    await Actor.create({ ...game.actors.fromCompendium(minotaur), effects: horse.toObject().effects });
  });

  for (const name of ["Ash", "Bryn", "Minotaur"]) {
    await closeWindows(gm);
    await press(await openSheet(gm, name), "Copy as stat block");
    await told(gm, `${name} is on the clipboard`);
    const text = (await copiedText(gm)).replace(name, `Other ${name}`);
    const { window, preview, paste } = await openImport(gm);
    await paste(text);
    await expect(preview).toContainText("Characters found: 1");
    await expect(preview).not.toContainText(/Not understood|in no compendium/);
    await press(window, "Create");
    await press(windowTitled(gm, `Other ${name}`), "Copy as stat block");
    await told(gm, `Other ${name} is on the clipboard`);
    // Being tired slows Ash, and not the copy.
    const numbers = await numbersOf(gm, name);
    expect(await numbersOf(gm, `Other ${name}`)).toEqual({ ...numbers, ...(name === "Ash" && { move: 6 }) });
    expect(await copiedText(gm)).toBe(text);
  }

  // An export brings its effects too.
  const exported = await gm.evaluate(() => ({ ...game.actors.getName("Ash").toObject(), name: "Exported Ash" }));
  const { window, upload, preview } = await openImport(gm);
  await upload(JSON.stringify(exported));
  await expect(preview).toContainText("one of Knack’s own actors");
  await press(window, "Create");
  await expect(windowTitled(gm, "Exported Ash")).toBeVisible();
  expect(await numbersOf(gm, "Exported Ash")).toEqual(await numbersOf(gm, "Ash"));
  expect(await itemsOf(gm, "Exported Ash")).toEqual(await itemsOf(gm, "Ash"));

  const player = await table.join("player1");
  await press(await openSheet(player, "Bryn"), "Copy as stat block");
  await told(player, "Bryn is on the clipboard");
  expect(readCharacters(await copiedText(player)).characters[0].notes.join("|")).toMatch(/One\|Two$/);
});
