import { button, closeWindows, told } from "../support/controls.js";
import { attack, unfold } from "../support/fights.js";
import { cards, expect, openSheet, rig, say, test, windowTitled } from "../support/index.js";
import { openTab } from "../support/page.js";
import { press, target } from "../support/seats.js";
import { send } from "../support/shortcuts.js";

const CHEST = 11;

test("two users share a table, and each reads it in their own language @v13", async ({ table }) => {
  const gm = await table.join("gm", { language: "es" });
  const ash = await table.join("player1", { language: "de" });
  const last = (page) => cards(page).last();
  const fetched = await ash.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(fetched.flatMap((name) => /lang\/(\w+)\.json/.exec(name)?.[1] ?? []).sort()).toEqual(["de", "en"]);

  // What we ship is translated, and what was typed stays, even where it is the name of something else of ours.
  await ash.evaluate(() => game.user.character.items.getName("Track").update({ name: "Healing" }));
  const sheet = await openSheet(ash, "Ash");
  await expect(button(sheet, "Healing")).toBeVisible();
  await expect(sheet).toContainText("Barbarisch · Kundschafter");
  await press(table, sheet, "Wissen (Kräuter)", 20);
  await expect(last(ash)).toContainText(/Wissen \(Kräuter\).*Erfolg.*Zielwert 50\s%/s);
  await expect(last(gm)).toContainText(/Saber \(Hierbas\).*Éxito.*Objetivo 50\s%/s);
  await closeWindows(ash);

  // A command takes its names and its grade in a third language.
  await rig(ash, 99);
  await say(ash, "/skill Discrétion très facile");
  await expect(last(gm)).toContainText(/Sigilo.*Muy Fácil/s);
  await send(ash, "/skill Guarigione");
  await expect(last(gm)).toContainText("Healing");
  await send(ash, "/skill Astrogazione");
  await told(ash, "Ash hat Astrogation nicht gelernt.");

  // A cap that is typed in one language binds a roll in another.
  await gm.evaluate(() =>
    game.knack.request({ actors: [game.actors.getName("Ash")], ability: "Atletismo", cap: "Saber (Hierbas)" }),
  );
  await press(table, last(ash), "Für Ash würfeln", 60);
  await expect(last(ash)).toContainText("Wissen (Kräuter) begrenzt 65 auf 50");

  await target(ash, "Gate Guard");
  await rig(ash, 30);
  await send(ash, "/attack Lancia a una Mano");
  await press(table, last(gm), /^Parar Escudo Vikingo/, 40, CHEST, 8);
  await expect(last(ash)).toContainText(/Ash greift Torwache an.*Einhandspeer.*Brust: keine Wunde/s);
  await expect(last(gm)).toContainText(/Ash ataca a Guardia de la Puerta.*Lanza a una Mano.*Pecho: sin herida/s);

  // What the one who acts reads in their language is not stored in it: a pick, a cap, a lack and a name.
  await attack(table, ash, ["Ash", "unarmed", "Gate Guard"], [20]);
  await press(table, last(gm), /^Sin defensa/);
  await press(table, await unfold(last(ash)), "Gegner zeichnen", CHEST, 1);
  await expect(last(gm)).toContainText("Deja una marca");
  await ash.evaluate(async () => {
    await game.user.character.toggleStatusEffect("agony");
    await game.knack.roll(game.user.character, "athletics");
    await game.user.character.items.getName("1H Spear").update({ "system.proficiency": "" });
  });
  await attack(table, ash, ["Ash", "proficiency/1H Spear"], [10]);
  await gm.evaluate(async () => void (await game.knack.rest(game.actors.getName("Gate Guard"), { hours: 1 })));
  await expect(last(ash)).toContainText("Torwache");

  // Foundry's own list, a journal and its links, and an Item's sheet.
  await openTab(ash, "Journal");
  await button(ash.locator("#journal"), "Spielanleitung").click();
  const guide = windowTitled(ash, /Spielanleitung/);
  await expect(guide).toContainText("Dein erster Wurf");
  await press(table, guide, "Athletik · Schwer", 10);
  await expect(last(gm)).toContainText(/Atletismo.*Difícil/s);
  await openTab(gm, "Compendia");
  await button(gm.locator("#compendium"), "Armas").click();
  await button(windowTitled(gm, "Armas"), "Daga").click();
  await expect(windowTitled(gm, "Arma: Daga")).toContainText(/cortante, empalante.*Un cuchillo de combate/s);

  expect(JSON.stringify(table.dump())).not.toMatch(
    /Kräuter|Einhandspeer|Torwache|Brust|Escudo|Guardia|Pecho|Hierbas|Sigilo|Parar|Hinterlass|Qualen|Kein Talent/,
  );
});
