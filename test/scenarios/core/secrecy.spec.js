import { cards, expect, openSheet, openTab, rig, say, test, windowTitled } from "../support/index.js";
import { closeWindows, told } from "../support/controls.js";
import { attack, decide, harm, setWorld, withFighter } from "../support/fights.js";
import { act, cardOf, field, joinAll, postContest, postRequest, press, target } from "../support/seats.js";
import { beginTask } from "../support/tasks.js";

/** The names that belong to the hidden actor, and to a world Item that is not shared. */
const WORD = /Zx(queen|story|lore|blade|fang|grudge|hex|mail|stumble|trick|curse|rite)|secret-face/gi;

/** Its ratings; the same when Hard, or reduced by its best; what it takes off others; its levels; its Hit Points. */
const NUMBERS = [731, 613, 547, 457, 488, 409, 365, 305, 383, 379, 631, 513, 447, 357, 277, 283];
const NUMBER = new RegExp(`(?<![\\w.])(${NUMBERS.join("|")}|CCLXX\\w+)(?!\\w)`, "g");

/** Keeps all that a page ever holds, however briefly: each text, and each attribute. */
function record(page) {
  return page.evaluate(() => {
    const seen = (globalThis.seen = new Set([document.body.outerHTML]));
    new MutationObserver((changes) => {
      for (const { addedNodes, removedNodes, oldValue, target, attributeName } of changes) {
        for (const node of [...addedNodes, ...removedNodes]) seen.add(node.outerHTML ?? node.textContent);
        seen.add(oldValue).add(attributeName ? target.getAttribute(attributeName) : target.nodeValue);
      }
    }).observe(document, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
  });
}

/** The secrets in what a page has shown, and in the log as it would export it. Styles hold places on the screen. */
async function secretsOn(page) {
  const seen = await page.evaluate(() => [...globalThis.seen, ...game.messages.map((message) => message.export())]);
  const text = seen
    .filter((entry) => !/^[a-z-]+: [^<]*;$/.test(entry))
    .join("\n")
    .replace(/ style="[^"]*"/g, "");
  return [...new Set([...text.matchAll(WORD), ...text.matchAll(NUMBER)].map(([found]) => found))];
}

/** Makes an actor whose token goes by "Stranger", and gives its UUID. */
function hide(gm, type, ownership) {
  return gm.evaluate(
    async ([type, ownership]) => {
      const item = (type, name, system) => ({ type, name, system });
      const actor = await Actor.create({
        name: "Zxqueen",
        img: "systems/knack/assets/portraits/wolf.svg?secret-face",
        type,
        ownership,
        system: { description: "<p>Zxstory</p>", skills: { perception: { training: 711 } } },
        items: [
          item("professionalSkill", "Zxlore", { training: 593 }),
          item("professionalSkill", "Magic", { training: 437 }),
          item("combatStyle", "Zxblade", { training: 527, weapons: "Zxfang" }),
          item("passion", "Zxgrudge", { training: 30 }),
          item("spell", "Zxhex", { resist: "willpower" }),
          item("proficiency", "Polearms", { level: 277, category: "martial", consequence: "Zxstumble" }),
          item("proficiency", "Zxtrick", { level: 283, category: "mystic", trainedOnly: true }),
        ],
      });
      const change = { key: "flags.knack.grade.all-passions", value: "hard" };
      const changes =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 0 }] }
          : { system: { changes: [{ ...change, type: "custom" }] } };
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Zxcurse", ...changes }]);
      const texture = { src: "systems/knack/assets/portraits/gate-guard.svg" };
      const token = { name: "Stranger", actorId: actor.id, actorLink: true, texture };
      await game.scenes.active.createEmbeddedDocuments("Token", [token]);
      await Item.create({ name: "Zxrite", type: "professionalSkill" });
      return actor.uuid;
    },
    [type, ownership],
  );
}

test("no flow shows a player anything of a hidden NPC", async ({ table }) => {
  const [gm, player] = await joinAll(table, "gm", "player1");
  for (const page of [gm, player]) await record(page);
  const npc = await hide(gm, "npc", { default: 0 });
  const last = (page) => cards(page).last();
  const dialog = windowTitled(player, "Contest");
  const finish = async (...dice) => {
    await press(table, last(gm), "Roll for all that remain", ...dice);
    await expect(last(player)).toContainText(/wins|Nobody|draw|passed/);
  };

  // Its own rolls, and what follows them.
  await rig(gm, 97, 97, 50, 100, 1, 1, 50);
  const failed = await act(gm, "roll", npc, "Zxlore", { passion: "Zxgrudge", cap: "Zxblade", grade: "hard" });
  await press(table, cardOf(gm, failed), /^Try again/);
  await press(table, last(gm), "Luck: re-roll");
  await expect(last(player)).toContainText(/Stranger.*A professional skill.*Success\s+50/s);
  await act(gm, "roll", npc, "Zxgrudge");
  await act(gm, "roll", npc, "Polearms", { target: 999 });
  await act(gm, "cast", npc, "Zxhex");
  await act(gm, "roll", npc, "Zxtrick");
  for (const mode of ["gm", "blind", "self"]) await act(gm, "roll", npc, "perception", { mode });
  await rig(gm, 40);
  await act(gm, "roll", npc, "Zxblade");
  await table.settle();
  await press(table, last(player), "Oppose");
  await press(table, dialog, "Post and roll", 30);
  await expect(last(player)).toContainText("Stranger wins");

  // The GM's requests, contests and spells.
  await postRequest(gm, [npc], "Zxlore");
  await press(table, last(gm), "Roll for Stranger");
  await postRequest(gm, [npc, "Ash"], "perception", { grade: "hard" });
  await finish(50, 50);
  await postRequest(gm, [npc], "Zxtrick", { secret: true });
  await postRequest(gm, [npc, "Ash"], "Polearms", { requires: 900 });
  await expect(last(player).locator(".kn-status")).toHaveText(["Has not rolled", "Unable: level too low"]);
  await postContest(gm, [[npc, "Zxblade"], ["Ash"]], { kind: "differential", mode: "gm" });
  await finish(5, 60);
  await target(gm, "Ash");
  await rig(gm, 1, 50);
  await act(gm, "cast", npc, "Zxhex");
  await press(table, last(player), "Options for Ash");
  await press(table, windowTitled(player, "Ash: Willpower"), "Roll", 90);
  await expect(last(player)).toContainText("A spell takes effect");

  // A task against it.
  const rivals = { rivals: [npc], rivalAbilities: ["Zxlore", "Zxblade"] };
  await beginTask(gm, { name: "Debate", actors: ["Ash"], abilities: "Influence", ...rivals });
  await press(table, last(gm), /^Roll Zxlore/, 50);
  await press(table, last(player), "Options for Ash’s Influence");
  await press(table, windowTitled(player, "Ash: Influence"), "Roll", 20);
  await expect(last(player)).toContainText(/Stranger\s*1 of 3.*A professional skill/s);

  // The player's own contests. A rating of 731 takes 631 off Ash's 60.
  await target(player, "Stranger");
  await say(player, "/contest Stealth vs Perception");
  await expect(dialog.locator(".kn-number")).toHaveText(["60%"]);
  await press(table, dialog, "Post and roll", 30);
  await press(table, last(gm), "Roll for Stranger", 50);
  await expect(last(player)).toContainText(/Stealth 60%.*Failure.*Stranger wins/s);
  await expect(last(player)).not.toContainText(/takes off|reduced by/);
  for (const command of ["Woodland Hunter", "Wrestling", "Wrestling vs Polearms", "Track vs Magic"]) {
    await say(player, `/contest ${command}`);
    await press(table, dialog, "Post");
    await finish(10, 11);
  }
  await say(player, "/contest Wrestling vs Polearms requires=900");
  await expect(dialog.getByRole("alert")).toHaveText("Only the GM or an owner sets the terms for Stranger.");
  await closeWindows(player);

  // What a player can ask for by name, or browse.
  await say(player, "/contest Stealth vs xlore");
  await told(player, "No ability is called “xlore”.");
  await act(player, "roll", npc, "perception");
  await told(player, "You do not own Stranger.");
  await press(table, await openSheet(player, "Ash"), /^Add to Professional/i);
  await expect(windowTitled(player, "Add:")).toContainText("Lockpicking");
  await openTab(player, "Actors");

  // A fight, both ways. Its armour stops 7 and leaves its chest 379 of 383 Hit Points; the weapons are in plain sight.
  await withFighter(gm, "Stranger", async (actor) => {
    const chest = { key: "chest", name: "Chest", from: 1, to: 20, hitPoints: 383 };
    await actor.createEmbeddedDocuments("Item", [
      { type: "body", name: "Zxstory", system: { locations: [chest] } },
      { type: "armour", name: "Zxmail", system: { points: 7 } },
      {
        type: "weapon",
        name: "Sword",
        system: { damage: "1d6", size: "medium", family: ["zxfang"], proficiency: "polearms" },
      },
    ]);
  });
  await closeWindows(player);
  await openTab(player, "Chat");
  await harm(table, player, "Stranger", { damage: 11 });
  await expect(last(player)).toContainText("Chest: Minor Wound");
  await withFighter(player, "Ash", (actor) => void game.knack.attack(actor, "1H Spear", { dialog: true }));
  await press(table, windowTitled(player, "Ash: 1H Spear"), "Roll", 30);
  await press(table, last(gm), /^Parry Sword/, 50);
  await press(table, last(gm), "No effect");
  await setWorld(gm, "npcsDecide", true);
  for (const mode of ["public", "gm", "blind"]) {
    await rig(player, 90, 11, 1, 1);
    const id = await attack(table, gm, ["Stranger", "Sword", "Ash"], [90], { mode });
    await decide(table, player, id, /^Parry 1H/);
    await expect(cardOf(gm, id)).toContainText("Stranger picks");
    await decide(table, gm, id, "Undo");
  }

  // The same with proficiencies, where a total or a margin would tell its level of 277, and on its 383 Health.
  await withFighter(gm, "Stranger", async (actor) => {
    await actor.update({ system: { body: "health", stated: { health: 383 } } });
  });
  await rig(gm, 5);
  await attack(table, player, ["Ash", "proficiency/1H Spear", "Stranger"], [20]);
  await expect(last(player)).toContainText(/It hits\..*Stranger · Hurt/s);
  for (const die of [1, 10]) {
    const id = await attack(table, gm, ["Stranger", "proficiency/Sword", "Ash"], [die]);
    await decide(table, player, id, /^Dodge/, 8, 11, 1);
    await expect(cardOf(gm, id)).toContainText(`Total ${277 + die}`);
    await expect(cardOf(player, id)).not.toContainText(/margin|Total 2\d\d/);
    await decide(table, gm, id, "Undo");
  }

  // A token with no name does not fall back on the true one.
  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Stranger").update({ name: "" })));
  await act(gm, "roll", npc, "perception");
  await expect(last(player)).toContainText("Someone");

  expect(await secretsOn(player)).toEqual([]);
  // The same search finds them where they are shown.
  const shown = [
    "Zxqueen",
    "Zxlore",
    "Zxblade",
    "Zxgrudge",
    "Zxhex",
    "Zxcurse",
    "Zxstumble",
    "Zxmail",
    "379",
    "731",
    "631",
    "277",
  ];
  expect(await secretsOn(gm)).toEqual(expect.arrayContaining(shown));
});

test("another player's ratings need Observer permission, and a hidden Fumble shows to no observer", async ({
  table,
}) => {
  const [gm, player, other] = await joinAll(table, "gm", "player1", "player2");
  await record(player);
  const owner = await other.evaluate(() => game.userId);
  const uuid = await hide(gm, "character", { default: 0, [owner]: 3 });
  const allow = (level) =>
    gm.evaluate(
      async ([uuid, level]) => void (await fromUuidSync(uuid).update({ "ownership.default": level })),
      [uuid, level],
    );
  const dialog = windowTitled(player, "Contest");
  const seat = dialog.getByRole("group", { name: "Seat 2" });

  await say(player, "/contest Woodland Hunter");
  await field(seat, "Actor").selectOption("Stranger");
  await expect(field(seat, "Ability").locator("option:checked")).toHaveText("Their own answer");
  await field(seat, "Ability").selectOption("Perception");
  await press(table, dialog, "Post and roll", 30);
  await press(table, cards(other).last(), "Roll for Stranger", 50);
  await expect(cards(other).last()).toContainText("takes off 631");
  await expect(cards(other).last()).not.toContainText("72%");
  await postRequest(gm, [uuid, "Ash"], "perception");
  await act(other, "roll", uuid, "perception");
  await table.settle();
  expect(await secretsOn(player)).toEqual([]);

  await allow(2);
  await expect(cards(player).last()).toContainText("731%");
  const sheet = await openSheet(player, uuid);
  const marks = sheet.getByRole("img", { name: /^Fumbled/ });
  await rig(other, 100, 100, 100);
  await act(other, "roll", uuid, "swim", { mode: "self" });
  await act(other, "roll", uuid, "brawn", { mode: "gm" });
  await table.settle();
  await expect(marks).toHaveCount(0);
  await act(other, "roll", uuid, "dance");
  await expect(marks).toHaveCount(1);
  await press(table, sheet, "Log");
  const log = sheet.locator(".tab.active");
  await expect(log).toContainText("Dance");
  await expect(log).not.toContainText(/Swim|Brawn/);
  await closeWindows(player);

  // A row that waits follows its actor only for those who may still know it.
  const waiting = cardOf(player, await postRequest(gm, [uuid], "perception"));
  await allow(0);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.characteristics.int": 11 })), uuid);
  await table.settle();
  await expect(cards(gm).last()).toContainText("732%");
  await expect(waiting).toContainText("731%");
});
