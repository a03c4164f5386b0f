import { readFileSync } from "node:fs";
import { readCharacters } from "../../../module/import/index.ts";
import { cards, copiedText, expect, openSheet, openTab, rig, test, windowTitled } from "../support/index.js";
import { button, choose, closeWindows, field, itemsOf, numbersOf, press, row, told } from "../support/life.js";

const FIXTURES = "wrapped.txt table.md generator.json community-actor.json proficiencies.txt rulebook.txt roster.md";
const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url), "utf8");

async function openImport(gm) {
  await closeWindows(gm);
  await openTab(gm, "Actors");
  await press(gm, "Import");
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

test("a pasted stat block is previewed, and rolls within three clicks", async ({ table }) => {
  const gm = await table.join("gm");
  const { window, preview, paste } = await openImport(gm);
  await expect(window.getByRole("textbox")).toBeFocused();
  expect(await table.writesDuring(() => paste(`${fixture("table.md")}\nStealth 40-60%`))).toEqual([]);
  await expect(preview).toContainText(/Not understood\s*Stealth 40-60%/);
  await expect(preview).toContainText(/Cliff Drake.*STR 31.*Brawn 124%.*in no compendium or list: Fly\./s);

  await gm.evaluate(() => {
    globalThis.clicks = 0;
    document.addEventListener("click", () => globalThis.clicks++, true);
  });
  await rig(gm, 85);
  await press(window, "Create");
  await press(windowTitled(gm, "Cliff Drake"), "Fly");
  await expect(cards(gm)).toContainText(/Success\s*85\s*Target 85%/);
  expect(await gm.evaluate(() => globalThis.clicks)).toBe(2);
  await press(windowTitled(gm, "Cliff Drake"), "Notes");
  await expect(windowTitled(gm, "Cliff Drake")).toContainText("Night Sight");

  // A skill that no compendium knows keeps its key when it is renamed, like any other.
  await gm.evaluate(async () => {
    const drake = game.actors.getName("Cliff Drake");
    await drake.items.getName("Fly").update({ name: "Voler" });
    await game.knack.roll(drake, "fly");
  });
  await expect(cards(gm).last()).toContainText(/Voler.*Target 85%/s);
});

test("every kind of source is created in one write, with each rating exact", async ({ table }) => {
  const gm = await table.join("gm");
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
  const gm = await table.join("gm");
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
    await upload("x".repeat(5 * 1024 * 1024 + 1));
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

test("imported text stays text, and the world's own Items are left alone", async ({ table }) => {
  const name = '<b>Ash</b> & "Co" [[1d6]] @UUID[x]';
  const gm = await table.join("gm");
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

test("a copied stat block imports to the same character, and holds no secret", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(async () => {
    const bryn = game.actors.getName("Bryn");
    const notes = '<ul><li>One</li><li>Two</li></ul><section class="secret"><p>A spy</p></section>';
    await bryn.update({ "system.notes": notes, "ownership.default": 2, "system.skills.sing.training": -20 });
    await bryn.createEmbeddedDocuments("Item", [
      { name: "Find", type: "spell", system: { key: "find", speciality: "Loot" } },
      { name: "Duellist", type: "combatStyle", system: { speciality: "Left Hand", weapons: "Dagger", training: 7 } },
    ]);
    await game.actors.getName("Ash").toggleStatusEffect("tired");
    // A stat block holds no armour and no body.
    for (const actor of ["Ash", "Bryn", "Wolf"].map((name) => game.actors.getName(name))) {
      const ids = actor.items.filter(({ type }) => ["armour", "body"].includes(type)).map(({ id }) => id);
      await actor.deleteEmbeddedDocuments("Item", ids);
      await actor.update({ "system.stated": { actionPoints: null, move: null, healingRate: null } });
    }
  });
  await table.settle();
  await press(await openSheet(player, "Bryn"), "Copy as stat block");
  await told(player, "Bryn is on the clipboard");
  expect(readCharacters(await copiedText(player)).characters[0].notes.join("|")).toMatch(/One\|Two$/);

  for (const name of ["Ash", "Bryn", "Wolf"]) {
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
    expect(await numbersOf(gm, `Other ${name}`)).toEqual({ ...(await numbersOf(gm, name)), move: 6 });
    expect(await copiedText(gm)).toBe(text);
  }
});
