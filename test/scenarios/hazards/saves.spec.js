import { target } from "../support/combat.js";
import { button, field, press, told } from "../support/controls.js";
import { expectStatuses, statusesOf, withActors, woundsOf } from "../support/health.js";
import { cards, expect, rig, test, windowTitled } from "../support/index.js";
import { pressTogether } from "../support/seats.js";
import { shortcut } from "../support/shortcuts.js";

const rollFor = (page, ...given) =>
  withActors(page, (actors, [name, ...rest]) => game.knack.roll(actors[name], ...rest), given);

test("a success posts its saving throw, and a failure offers its hazard, once and in secret where need be", async ({
  table,
}) => {
  const [gm, ash] = [await table.join("gm"), await table.join("player1")];
  await withActors(gm, async ({ Wolf }) => {
    const hypnosis = await fromUuid(game.packs.get("knack.proficiencies").index.getName("Hypnosis").uuid);
    const system = { ...hypnosis.toObject().system, level: 5, attribute: "" };
    await Item.create({ type: "proficiency", name: "Zxgaze", system }, { parent: Wolf });
  });
  const last = (page) => cards(page).last();

  // Nothing follows a blind roll by itself. With nobody targeted, the button asks whom.
  await rig(gm, 15);
  await rollFor(gm, "Wolf", "Zxgaze", { mode: "blind" });
  await press(last(gm), "Call for the saving throw");
  await field(windowTitled(gm, "Zxgaze"), "Target").selectOption("Ash");
  await press(windowTitled(gm, "Zxgaze"), "Zxgaze");
  await expect(last(ash)).toContainText(
    /Wolf: A proficiency\s+Target 10\s+−2 to the save.*Spirit save −2 · 45% to resist/s,
  );
  await expect(button(cards(gm), "Call for the saving throw")).toHaveCount(0);
  await rig(ash, 11);
  await press(last(ash), "Roll for Ash");
  await expect(last(ash)).toContainText(/Succumbs.*−2 = 9 vs 10.*Befuddled for 10 minutes/s);
  await expectStatuses(gm, "Ash", ["befuddled"]);
  expect(await ash.content()).not.toContain("Zxgaze");
  await shortcut(table, last(gm), "Undo");
  await expectStatuses(ash, "Ash", []);

  await withActors(
    gm,
    async ({ Wolf }) => void (await Wolf.items.getName("Zxgaze").update({ "system.save.attribute": "" })),
  );
  await target(gm, "Ash");
  await rig(gm, 15);
  await rollFor(gm, "Wolf", "Zxgaze", {});
  await told(gm, "A saving throw needs an attribute");

  // A martial success acts through its attack, by its perks and its margin.
  await withActors(gm, async ({ Ash }) => {
    await Item.create({ type: "weapon", name: "Noose", system: { proficiency: "wrestling" } }, { parent: Ash });
  });
  await rig(gm, 11);
  await withActors(gm, ({ Ash, Wolf }) => game.knack.attack(Ash, "proficiency/Noose", { targets: [Wolf] }));
  await shortcut(table, last(gm), "No defence");
  await expect(last(gm)).toContainText(/margin of 4.*Gripped.*Prone/s);

  // The hazard outlasts a retry, and of two who press at once, the first counts.
  await withActors(
    ash,
    async ({ Ash }) => void (await Ash.items.getName("Balancing").update({ "system.hazard": "Dropped Load" })),
  );
  await rig(ash, 1, 19);
  await rollFor(ash, "Ash", "Balancing", {});
  await press(last(ash), /^Try again/);
  await table.settle();
  const suffer = (page) => button(cards(page), "Suffer it: Dropped Load");
  await pressTogether(table, ["player1", suffer(ash)], ["gm", suffer(gm)]);
  await expect(last(ash)).toContainText("Does not count");
  await table.disconnect("gm");
  await rig(ash, 1, 19, 6);
  await press(cards(ash).nth(-2), "Roll for Ash");
  await expect.poll(async () => Object.keys(await woundsOf(ash, "Ash"))).toEqual(["head"]);

  // What a success does to its own user needs no target and no click.
  await withActors(ash, ({ Ash }) => Ash.toggleStatusEffect("gripped").then(() => {}));
  expect(await statusesOf(ash, "Ash")).toContain("gripped");
  await rig(ash, 19);
  await rollFor(ash, "Ash", "Escaping", {});
  await expect(last(ash)).toContainText(/Ash: Escaping.*No longer Gripped/s);
  expect(await statusesOf(ash, "Ash")).not.toContain("gripped");
});
