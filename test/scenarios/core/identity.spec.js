import { drop, expect, openSheet, test, windowTitled } from "../support/index.js";
import { packed } from "../support/life.js";
import { change, closeWindows, field, makeEffect, posted, press, rollAs, row, told } from "../support/sheets.js";
import { addEffect, trigger } from "../support/shortcuts.js";

test("an ability keeps its effects under a new name, and is never taken for another of its name", async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = await openSheet(gm, "Ash");
  const addLore = async (speciality) => {
    await drop(sheet, await packed(gm, "professionalSkill", "Lore"));
    await field(windowTitled(gm, "Ash: Lore"), "Speciality").fill(speciality);
    await press(windowTitled(gm, "Ash: Lore"), "Add");
  };
  await trigger(sheet, "Effects");
  await makeEffect(sheet, "Herbal", "Adds to an ability", "Lore (Herbs)", 10);
  await makeEffect(sheet, "Hound", "Adds to an ability", "Track", 5);
  await trigger(sheet, "Skills");
  await change(gm, "Ash", { "system.speciality": "Herbalism" }, "Lore");
  await change(gm, "Ash", { name: "Spoor" }, "Track");
  await addLore("Herbs");
  await drop(sheet, await packed(gm, "professionalSkill", "Track"));
  for (const [name, rating] of Object.entries({ "Lore (Herbalism)": 60, "Lore (Herbs)": 24, Spoor: 67, Track: 24 })) {
    await expect(row(sheet, name)).toContainText(`${rating}%`);
    await expect(await rollAs(gm, "Ash", name, {}, 50)).toContainText(`Target ${rating}%`);
  }
  await drop(sheet, await packed(gm, "professionalSkill", "Track"));
  await told(gm, "Ash already has Track.");

  // One name asked of a group finds each one's own, whatever it was first called.
  const request = await posted(gm, [], () =>
    gm.evaluate(async () => {
      const actors = ["Ash", "Bryn"].map((name) => game.actors.getName(name));
      const learn = (actor, name, training) =>
        actor.createEmbeddedDocuments("Item", [{ name, type: "professionalSkill", system: { training } }]);
      await (await learn(actors[0], "Falconyr", 101))[0].update({ name: "Falconry" });
      await learn(actors[1], "Falconry", 201);
      await game.knack.request({ actors, ability: "Falconry" });
    }),
  );
  await expect(request).toContainText(/Ash[^]*125%[^]*Bryn[^]*2\d\d%/);

  // The same goes for the world's own Items. A duplicate that is renamed is another skill.
  const keys = await gm.evaluate(async () => {
    const make = (name) => Item.create({ name, type: "professionalSkill" });
    await (await make("Skulk")).update({ name: "Prowl" });
    const copy = await (await make("Skulk")).clone({ name: "Skulk (Copy)" }, { save: true });
    await copy.update({ name: "Lurk" });
    return game.items.map(({ name, system }) => `${name}: ${system.key}`);
  });
  expect(keys).toEqual(["Prowl: skulk", "Skulk: skulk-2", "Lurk: lurk"]);
  await press(sheet, "Add to Professional skills");
  await expect(gm.getByRole("option", { name: /^(Lurk|Prowl|Skulk)$/ })).toHaveCount(3);
  await closeWindows(gm);

  // A proficiency and a skill of one name stay two.
  await gm.evaluate(async () => {
    const stealth = { name: "Stealth", type: "proficiency", system: { level: 4 } };
    await game.actors.getName("Ash").createEmbeddedDocuments("Item", [stealth]);
  });
  await openSheet(gm, "Ash");
  await trigger(sheet, "Effects");
  await makeEffect(sheet, "Cloak", "Adds to an ability", "Stealth (skill)", 10);
  await makeEffect(sheet, "Slippers", "Adds to an ability", "Stealth (proficiency)", 1);
  await closeWindows(gm);
  await addEffect(gm, "Ash", "Dusk", "flags.knack.bonus.stealth", 3);
  await expect(await rollAs(gm, "Ash", "Stealth", {}, 50)).toContainText("Target 73%");
  await expect(await rollAs(gm, "Ash", "proficiency/stealth", {}, 9)).toContainText("+5 = 14 vs 10");
  await expect(await rollAs(gm, "Ash", "Stealth", { target: 15 }, 9)).toContainText("+5 = 14 vs 15");
});
