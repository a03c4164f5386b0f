// Exercises Knack with temporary actors, a scene and a combat, deletes what it made, and shows a report to paste into a bug.
// Its rolls are whispered to the GM.

const lines = [];
const actors = [];
const scenes = [];
const combats = [];
const windowsBefore = new Set(foundry.applications.instances.values());
const mode = "gm";

function check(condition, complaint) {
  if (!condition) throw new Error(complaint);
}

async function until(find, complaint) {
  for (let tries = 0; tries < 750; tries++) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(complaint);
}

const ruleSets = game.settings.get("knack", "ruleSets");
const countsPoints = ruleSets !== "proficiency";

/** Seven Magic Points of ten, as format 1 stored them. */
const OLD_MAGIC = { adjustment: -1, spent: { cast: 2 } };
const magicOf = (actor) => actor.getRollData().magic.value;

async function step(name, rules, run) {
  if (rules && ![rules, "both"].includes(ruleSets)) return void lines.push(`skip  ${name}: the rule set is off`);
  try {
    await run();
    lines.push(`ok    ${name}`);
  } catch (error) {
    lines.push(`FAIL  ${name}: ${error.message}`);
  }
}

const isOurs = (subject) => actors.some(({ uuid }) => uuid === subject?.actor);

/** Those about our actors, and the replies to those. */
function ourMessages() {
  const ids = new Set();
  return game.messages.filter((message) => {
    const { subject, actor, target, card, seats = [], rows = [] } = message.toObject().system;
    const subjects = [subject, { actor }, target?.subject, ...[...seats, ...rows].map((seat) => seat.subject)];
    return (ids.has(card) || subjects.some(isOurs)) && ids.add(message.id);
  });
}

/** Dice So Nice keeps a card waiting while dice roll. */
const landed = () => until(() => !ourMessages().some((one) => one._dice3danimating), "the dice did not land");

async function cardOf(message) {
  check(message, "no message was posted");
  await landed();
  const card = (await message.renderHTML()).querySelector(".knack.kn-card");
  check(card, "the card was not drawn");
  return card;
}

async function posted(action) {
  const count = ourMessages().length;
  await action();
  return until(() => ourMessages()[count], "no message was posted");
}

const opened = (selector) =>
  until(
    () =>
      [...foundry.applications.instances.values()].find(
        (app) => !windowsBefore.has(app) && app.rendered && app.element.querySelector(selector),
      ),
    `no window with ${selector} opened`,
  );

async function run() {
  await step("Create actors", null, async () => {
    const items = [
      { type: "proficiency", name: "Juggling", system: { level: 2, target: 15 } },
      { type: "professionalSkill", name: "Magic", system: { training: 40 } },
      { type: "spell", name: "Spark" },
    ];
    const system = { skills: { athletics: { training: 40 } } };
    actors.push(await Actor.create({ name: "Self-test hero", type: "character", system, items }));
    actors.push(await Actor.create({ name: "Self-test rival", type: "npc", system, items }));
    check(actors[0].prototypeToken.actorLink, "a character's token is not linked");
    check(actors[0].getRollData().skills.athletics === 60, "Athletics is not 60");
  });
  const [hero, rival] = actors;
  if (!rival) return;
  const ability = ruleSets === "proficiency" ? "Juggling" : "Athletics";

  await step("Read the compendia", null, async () => {
    for (const pack of game.packs.filter(({ collection }) => collection.startsWith("knack."))) {
      check((await pack.getDocuments()).length === pack.index.size, `${pack.collection} has entries that do not load`);
    }
  });

  await step("Open the sheets", null, async () => {
    for (const { sheet, name } of [rival, ...hero.items, hero]) {
      await sheet.render({ force: true });
      check(sheet.element.querySelector(".kn-body")?.offsetHeight > 0, `the sheet of ${name} is empty`);
    }
  });

  await step("Save a field from the sheet", null, async () => {
    hero.sheet.element.querySelector("[data-action=mode]").click();
    const input = await until(() => hero.sheet.element.querySelector("input[name=name]"), "edit mode did not open");
    input.value = "Self-test champion";
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await until(() => hero.name === "Self-test champion", "the name was not saved");
    hero.sheet.element.querySelector("[data-action=mode]").click();
  });

  await step("Roll from the sheet, through the dialog", null, async () => {
    const options = () => hero.sheet.element.querySelector("[data-action=options]");
    (await until(options, "the sheet has no rows")).click();
    const { element } = await opened(".kn-readout");
    element.querySelector("[name=mode]").value = mode;
    element.querySelector("[name=mode]").dispatchEvent(new Event("change", { bubbles: true }));
    const message = await posted(() => element.querySelector("[type=submit]").click());
    check(message.whisper.length > 0, "the roll is not private");
    check((await cardOf(message)).querySelector(".kn-strip .kn-die"), "the card shows no die");
  });

  await step("Rebuild a proficiency roll from its data", "proficiency", async () => {
    const [roll] = (await game.knack.roll(hero, "Juggling", { mode })).rolls;
    check(Roll.fromJSON(JSON.stringify(roll)).margin === roll.total - 15, "the margin is wrong");
  });

  await step("Apply an effect and fatigue", "percentile", async () => {
    const changes = [{ key: "flags.knack.bonus.athletics", mode: 0, value: "15" }];
    const data =
      game.release.generation < 14
        ? { changes }
        : { system: { changes: [{ key: changes[0].key, type: "custom", value: "15" }] } };
    await ActiveEffect.create({ name: "Self-test blessing", ...data }, { parent: rival });
    await rival.toggleStatusEffect("tired", { active: true });
    const message = await game.knack.roll(rival, "athletics", { mode });
    const expected = game.settings.get("knack", "method") === "scaling" ? 50 : 55;
    check(message.rolls[0].value === expected, `the value is ${message.rolls[0].value}, not ${expected}`);
    check((await cardOf(message)).textContent.includes("Self-test blessing"), "the working omits the effect");
  });

  await step("Answer a contest from its card, and spend luck", null, async () => {
    const card = await cardOf(await game.knack.contest({ mode, seats: actors.map((actor) => ({ actor, ability })) }));
    check(card.querySelector(".kn-odds-bar"), "the card shows no odds");
    for (const seat of [0, 1])
      await posted(() => card.querySelector(`[data-knack=answer][data-seat="${seat}"]`).click());
    await until(() => card.querySelectorAll(".kn-die").length === 2, "the card did not show both answers");
    if (ruleSets === "proficiency") return;
    await posted(() => card.querySelector("[data-knack=reroll]").click());
    check(hero.system.luck.value === hero.system.luck.max - 1, "one Luck Point was not spent");
  });

  await step("Make a secret request", null, async () => {
    const message = await game.knack.request({ actors, ability, secret: true });
    check((await cardOf(message)).querySelectorAll(".kn-die").length === 2, "the card does not show two dice");
    check(message.whisper.length > 0 && !message.rolls.length, "the players can see it");
  });

  await step("Cast a spell", "percentile", async () => {
    const { id } = await game.knack.cast(hero, "Spark", { mode });
    const isRecorded = () => Object.values(hero.system.ledger.actor.entries).some(({ roll }) => roll === id);
    check(isRecorded(), "its cost was not recorded");
    const { value } = hero.system.magic;
    await ChatMessage.deleteDocuments([id]);
    check(isRecorded() && hero.system.magic.value === value, "deleting its card changed the caster");
  });

  await step("Set a token bar's value", "percentile", async () => {
    await hero.update({ "system.magic.value": 3 });
    check(hero.system.magic.value === 3, `the value is ${hero.system.magic.value}, not 3`);
  });

  await step("Fold the ledger at a refill", "percentile", async () => {
    await hero.update({ "system.magic.value": hero.system.magic.max });
    await until(() => !Object.keys(hero.system.ledger.actor.entries).length, "the past entries are still there");
    check(hero.system.magic.value === hero.system.magic.max, "the pool is not full");
  });

  await step("Load a window on demand", null, async () => {
    await new (game.settings.menus.get("knack.oddsMenu").type)().render(true);
    await opened("table");
  });

  await step("Keep a token's changes apart, and read those of format 1", null, async () => {
    const token = { actorId: rival.id, actorLink: false };
    const tokens = [token, { ...token, delta: { system: { magic: OLD_MAGIC } } }];
    scenes.push(await Scene.create({ name: "Self-test scene", active: false, navigation: false, tokens }));
    const [fresh, old] = scenes[0].tokens.contents;
    await fresh.actor.update({ "system.magic.value": 4 });
    const values = [rival, fresh.actor, old.actor].map(magicOf).join(", ");
    check(values === "10, 4, 7", `the Magic Points are ${values}, not 10, 4, 7`);
    check(fresh.toObject().delta.system.tokenFormat, "the token's changes carry no format");
  });

  await step("Migrate an actor and a token", null, async () => {
    const system = { format: 1, magic: OLD_MAGIC };
    const elder = await Actor.create({ name: "Self-test elder", type: "npc", system });
    actors.push(elder);
    check(await game.knack.migrate(), "only the active GM can write a migration back");
    const old = scenes[0].tokens.contents[1];
    check(!elder.system.migratedFrom, "the actor was not written back");
    check(old.toObject().delta.system.tokenFormat, "the token was not written back");
    check(!old.toObject().delta.system.magic?.spent, "the token has kept its old data");
    const values = [elder, old.actor].map(magicOf).join(", ");
    check(values === "7, 7", `the Magic Points are ${values}, not 7, 7`);
  });

  // Entries have random keys, and the last of them sets the count.
  await step("Keep a ledger's entries in order, and fold a token's", null, async () => {
    const [token] = scenes[0].tokens.contents;
    const [coin] = Object.keys(hero.system.coins);
    for (const actor of [hero, token.actor]) {
      for (let count = 1; count <= 8; count++) {
        await actor.update({ [`system.coins.${coin}`]: count });
        check(actor.system.coins[coin] === count, `entry ${count} is out of order`);
      }
    }
    const [copy] = await scenes[0].createEmbeddedDocuments("Token", [token.toObject()]);
    const keysOf = ({ actor }) => Object.keys(actor.system.ledger.token.entries).join();
    check(keysOf(copy) === keysOf(token), "the server gave the entries back in another order");
    await token.actor.update({ "system.magic.value": 10 });
    await until(() => !keysOf(token), "a token's past entries were not deleted");
  });

  await step("Start a combat, and draw its tracker", null, async () => {
    const combat = await Combat.implementation.create({ active: false });
    combats.push(combat);
    const fighters = [hero, rival].map(({ id }, index) => ({ actorId: id, initiative: 2 - index }));
    await combat.createEmbeddedDocuments("Combatant", fighters);
    await combat.startCombat();
    await ui.combat.render({ combat });
    const row = () => ui.combat.element.querySelector(`.combatant[data-combatant-id="${combat.combatant.id}"]`);
    await until(row, "the tracker has no row for the fighter");
    if (countsPoints) await until(() => row().querySelector(".kn-points"), "the tracker shows no Action Points");
  });

  await step("Attack, answer, take turns, and undo the attack", null, async () => {
    const message = await game.knack.attack(hero, "unarmed", { targets: [rival], mode });
    const card = await cardOf(message);
    check(!countsPoints || hero.getRollData().actionPoints.value === 1, "one Action Point was not spent");
    const button = (selector) => until(() => card.querySelector(selector), `the card has no ${selector}`);
    const isLeftToUs = card.querySelector("[data-knack=defend]") && !game.settings.get("knack", "npcsDecide");
    if (isLeftToUs) await posted(() => card.querySelector("[data-knack=defend][data-value=none]").click());
    // Only a pass in which someone has acted is followed by another. A new round would move the world's clock.
    const [combat] = combats;
    for (const turn of countsPoints ? [1, 0] : [1]) {
      await combat.nextTurn();
      check(combat.round === 1 && combat.turn === turn, `turn ${turn + 1} of the first round did not come`);
    }
    await posted(async () => (await button("[data-knack=undo]")).click());
    const isWhole = (actor) => actor.system.hitPoints.value === actor.system.hitPoints.max;
    const hasPoints = ({ value, max }) => value === max;
    await until(() => isWhole(rival) && hasPoints(hero.getRollData().actionPoints), "the attack was not undone");
  });

  await step("Wound, and show a condition in the tracker", null, async () => {
    await game.knack.harm(rival, { damage: 1, location: "chest", mode });
    const lost = () => rival.system.hitPoints.max - rival.system.hitPoints.value;
    await until(() => lost() === 1, "the wound did not land");
    await rival.toggleStatusEffect("prone", { active: true });
    const { img } = CONFIG.statusEffects.find(({ id }) => id === "prone");
    await until(() => ui.combat.element.querySelector(`.combatant img[src="${img}"]`), "the condition has no icon");
  });

  await step("End the combat", null, async () => {
    await combats[0].delete();
    await until(() => !rival.statuses.has("prone"), "a condition outlasted the combat");
  });

  await step("Rest for a second, and undo it", null, async () => {
    const before = game.time.worldTime;
    const message = await game.knack.rest(hero, { hours: 1 / 3600, mode });
    const passed = game.time.worldTime - before;
    (await cardOf(message)).querySelector("[data-knack=undo]").click();
    await until(() => message.system.undone, "the rest was not undone");
    check(passed === 1, `the clock moved by ${passed} seconds, not 1`);
    check(game.time.worldTime === before, "the clock did not go back");
  });

  await step("Draw a link", null, async () => {
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`[[/skill ${ability}]]`);
    check(html.includes("data-command"), "the link stayed text");
  });
}

if (game.user.isGM) {
  await run();
  await step("Clean up", null, async () => {
    for (const app of [...foundry.applications.instances.values()]) {
      if (!windowsBefore.has(app) && app.options.classes.includes("knack")) await app.close();
    }
    await ChatMessage.deleteDocuments(ourMessages().map(({ id }) => id));
    await Combat.deleteDocuments(combats.map(({ id }) => id).filter((id) => game.combats.has(id)));
    await Scene.deleteDocuments(scenes.map(({ id }) => id));
    await Actor.deleteDocuments(actors.map(({ id }) => id));
  });

  const failures = lines.filter((line) => line.startsWith("FAIL")).length;
  const modules = game.modules.filter(({ active }) => active).map(({ id }) => id);
  const report = [
    `Knack ${game.system.version} on Foundry ${game.version}: ${failures} of ${lines.length} steps failed`,
    `Browser: ${navigator.userAgent}`,
    `Modules: ${modules.join(", ") || "none"}`,
    ...lines,
  ].join("\n");
  console.info(report);

  const content = document.createElement("div");
  content.innerHTML = '<textarea aria-label="Report" rows="18" readonly></textarea>';
  content.firstChild.textContent = report;
  await foundry.applications.api.DialogV2.prompt({
    window: { title: "Knack self-test" },
    position: { width: 560 },
    content,
    ok: { label: "Copy", callback: () => game.clipboard.copyPlainText(report) },
  });
} else ui.notifications.warn("Only a GM can run the self-test.");
