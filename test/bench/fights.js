/* global bench, fight */

export const FIGHTS = [
  { name: "8 fighters", fighters: 8, exchanges: 0, inCombat: true },
  { name: "80 fighters", fighters: 80, exchanges: 0, inCombat: true },
  { name: "8 after 500 exchanges", fighters: 8, exchanges: 500, inCombat: true },
  { name: "8 with no combat", fighters: 8, exchanges: 0, inCombat: false },
  { name: "8 after 500 with no combat", fighters: 8, exchanges: 500, inCombat: false },
];

/** Runs in the page. Sets the fighters on the scene, and gives the steps of their fight as `fight`. */
export async function stage({ fighters, inCombat }) {
  const { until, toCard, lastCard } = bench;
  const scene = game.scenes.active;
  const model = game.actors.getName("Ash").toObject();
  const copy = () => ({ ...model, _id: undefined, name: bench.name(), ownership: { default: 0 } });
  const actors = await Actor.createDocuments(Array.from({ length: fighters }, copy));
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    actors.map(({ id, name }) => ({ name, actorId: id, actorLink: true })),
  );
  const combat = inCombat ? await Combat.implementation.create({ scene: scene.id, active: true }) : undefined;
  const entryOf = ({ id, actorId }, index) => ({ tokenId: id, sceneId: scene.id, actorId, initiative: 100 - index });
  await combat?.createEmbeddedDocuments("Combatant", tokens.map(entryOf));
  await combat?.startCombat();

  const [attacker, defender] = actors;
  tokens[1].object.setTarget(true);
  const { sheet } = attacker;
  const rig = (fraction) => (CONFIG.Dice.randomUniform = () => fraction);
  const shows = (selector) => lastCard().querySelector(selector);
  const press = (control, isDone) => Promise.all([until(isDone), control.click()]);
  const pressOnTracker = (action) => {
    const turned = new Promise((resolve) => Hooks.once("updateCombat", resolve));
    const drawn = new Promise((resolve) => Hooks.once("renderCombatTracker", resolve));
    document.querySelector(`#combat [data-action=${action}]`).click();
    return Promise.all([turned, drawn]);
  };
  const turnTo = async (tab) => {
    const drawn = new Promise((resolve) => sheet.addEventListener("render", resolve, { once: true }));
    sheet.changeTab(tab, "pages");
    await drawn;
  };
  /** A high fraction is a low die. */
  const [HIT, MISS, LIGHT_BLOW] = [0.7, 0.15, 0.8];

  globalThis.fight = {
    closeSheet: () => sheet.close(),
    async openSheet() {
      await sheet.render({ force: true });
      await turnTo("skills");
    },
    openPage: () => turnTo("combat"),
    attackBySheet() {
      rig(HIT);
      const buttons = [...sheet.element.querySelectorAll("[data-action=attack]")];
      return toCard(() => buttons.find(({ textContent }) => textContent.includes("Spear")).click());
    },
    attack() {
      rig(HIT);
      return toCard(() => game.knack.attack(attacker, "1H Spear", { targets: defender }));
    },
    defend() {
      rig(MISS);
      return press(shows("[data-knack=defend]"), () => shows("[data-knack=pick]"));
    },
    pick() {
      rig(LIGHT_BLOW);
      return press(shows("[data-effect=choose-location][data-choice=chest]"), () => shows(".kn-landing"));
    },
    undo: () => press(shows("[data-knack=undo]"), () => shows(".kn-undone")),
    harm: () => toCard(() => game.knack.harm(defender, { damage: 1, location: "chest", ignoreArmour: true })),
    nextTurnByTracker: () => pressOnTracker("nextTurn"),
    nextRoundByTracker: () => pressOnTracker("nextRound"),
    nextTurn: () => combat.nextTurn(),
    nextRound: () => combat?.nextRound(),
    heal: () => defender.update({ "system.hitPoints.value": defender.system.hitPoints.max }),
  };
}

/** Runs in the page. Every exchange wounds, and the wounds of each round are healed. */
async function playExchanges(count) {
  for (let played = 1; played <= count; played++) {
    for (const step of ["attack", "defend", "pick", "heal", ...(played % 2 ? [] : ["nextRound"])]) {
      await fight[step]();
      await globalThis.standIn.idle(0);
    }
  }
}

/** One pass, in order. A step with no label only prepares the next. */
const STEPS = [
  { step: "openSheet" },
  { step: "openPage", label: "Open the combat page, with a target" },
  { step: "attackBySheet", label: "Attack from the sheet", isOfExchange: true },
  { step: "defend", label: "Parry from the card", isOfExchange: true },
  { step: "pick", label: "Pick from the card, and land", isOfExchange: true },
  { step: "undo", label: "Undo from the card" },
  { step: "nextTurnByTracker", label: "Next turn from the tracker", needsCombat: true },
  { step: "nextRoundByTracker", label: "Next round from the tracker", needsCombat: true },
  { step: "closeSheet" },
  { step: "attack", label: "Attack by the API" },
  { step: "defend" },
  { step: "pick" },
  { step: "harm", label: "Harm by the API" },
  { step: "heal" },
  { step: "nextTurn", label: "Next turn by the API", needsCombat: true },
  { step: "nextRound", label: "Next round by the API", needsCombat: true },
];

const WHOLE = "A whole exchange";
const [WARM_UPS, RUNS] = [2, 11];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function mostWritesToOne(writes) {
  const ids = writes
    .flatMap(({ documentName, entries }) => (documentName === "Actor" ? entries : []))
    .map(({ _id }) => _id);
  return Math.max(0, ...ids.map((id) => ids.filter((other) => other === id).length));
}

/**
 * By label: the median `time` until a step shows, the `cpu` time of all that it sets off in the page (drawing
 * and the stand-in too), and the most `writes` that it makes to one actor.
 */
export async function measureFight(page, table, size) {
  await page.evaluate(stage, size);
  await page.evaluate(playExchanges, size.exchanges);
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuSoFar = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };

  async function measure(step) {
    const before = { cpu: await cpuSoFar(), writes: table.writes.length };
    const time = await page.evaluate(async (name) => {
      await bench.frame();
      const start = performance.now();
      await fight[name]();
      return performance.now() - start;
    }, step);
    await table.settle();
    // A step's drawing counts towards its own CPU time, and not towards the next one's time.
    await page.evaluate(() => bench.frame());
    return { time, cpu: (await cpuSoFar()) - before.cpu, writes: table.writes.slice(before.writes) };
  }

  const samples = {};
  for (let run = -WARM_UPS; run < RUNS; run++) {
    const whole = { time: 0, cpu: 0, writes: [] };
    for (const { step, label, isOfExchange } of STEPS.filter(({ needsCombat }) => size.inCombat || !needsCombat)) {
      const sample = await measure(step);
      if (run >= 0 && label) (samples[label] ??= []).push(sample);
      if (!isOfExchange) continue;
      whole.time += sample.time;
      whole.cpu += sample.cpu;
      whole.writes.push(...sample.writes);
    }
    if (run >= 0) (samples[WHOLE] ??= []).push(whole);
  }
  const summary = (all) => ({
    time: median(all.map(({ time }) => time)),
    cpu: median(all.map(({ cpu }) => cpu)),
    writes: Math.max(...all.map(({ writes }) => mostWritesToOne(writes))),
  });
  return Object.fromEntries(Object.entries(samples).map(([label, all]) => [label, summary(all)]));
}
