/* global bench */

import { ADVANCEMENT } from "./advancement.js";
import { BLOWS } from "./blows.js";
import { GEAR } from "./gear.js";
import { IMPORTS, LONG_PASTES } from "./imports.js";
import { TASKS } from "./tasks.js";
import { SAVES } from "./saves.js";

/** Each case runs in the GM's page of a fresh world, once for each size, and gives its timings by label. */
export const CASES = [
  GEAR,
  ADVANCEMENT,
  TASKS,
  SAVES,
  BLOWS,
  {
    unit: "abilities",
    sizes: [60, 600],
    async run(abilities) {
      const { time, toCard, toWindow, closeAll, lastCard } = bench;
      const actor = await Actor.create(bench.character(abilities));
      await game.user.update({ character: actor.id });
      const press = (selector) => actor.sheet.element.querySelector(selector).click();
      const times = {
        "Open a sheet": await time(() => actor.sheet.render({ force: true }), {
          before: () => closeAll().then(() => actor.reset()),
        }),
      };
      times["Redraw a sheet"] = await time(() => actor.sheet.render());
      const search = (text) => {
        const input = Object.assign(actor.sheet.element.querySelector("[name=search]"), { value: text });
        const done = new Promise((resolve) => actor.sheet.addEventListener("render", resolve, { once: true }));
        input.dispatchEvent(new Event("input", { bubbles: true }));
        return done;
      };
      times["Search a sheet"] = await time(() => search("a"), { before: () => search("") });
      await search("");
      times["Roll from a sheet"] = await time(() => toCard(() => press("[data-key=evade] [data-action=roll]")));

      let dialog;
      const openDialog = async () => (dialog = await toWindow(() => press("[data-key=evade] [data-action=options]")));
      times["Open the roll dialog"] = await time(openDialog, { before: () => dialog?.close() });
      times["Redraw the roll dialog"] = await time(() => dialog.render());
      await dialog.close();
      times["Open the contest dialog"] = await time(
        async () => (dialog = await toWindow(() => press("[data-key=evade] [data-action=contest]"))),
        {
          before: () => dialog.close(),
        },
      );
      await closeAll();

      const roll = () => game.knack.roll(actor, "Evade");
      times["Roll by the API"] = await time(() => toCard(roll));
      const macro = await Macro.create({
        name: "Evade",
        type: "script",
        command: `game.knack.roll("${actor.uuid}", "evade");`,
      });
      times["Roll by a macro"] = await time(() => toCard(() => macro.execute()));
      times["Roll by a command"] = await time(() => toCard(() => ui.chat.processMessage("<p>/skill evade hard</p>")));
      await toCard(() => ChatMessage.create({ content: "<p>[[/skill Evade hard]]</p>" }));
      const link = lastCard().querySelector("[data-command]");
      times["Roll by a link"] = await time(() => toCard(() => link.click()));

      CONFIG.Dice.randomUniform = () => 0.025;
      const failed = async () => {
        await actor.update({ "system.luck.value": 2 });
        await toCard(roll);
      };
      for (const [label, action] of [
        ["Retry from a card", "retry"],
        ["Spend luck from a card", "reroll"],
      ]) {
        times[label] = await time(() => toCard(() => lastCard().querySelector(`[data-knack=${action}]`).click()), {
          before: failed,
        });
      }

      await actor.update({
        "system.log.award-1": {
          kind: "award",
          award: 1,
          rolls: 50,
          points: 0,
          subject: "",
          step: 0,
          gain: 0,
          time: 0,
          undone: false,
          ability: "",
          label: "",
          shipped: "",
          before: "",
        },
      });
      await actor.sheet.render({ force: true });
      const window = await toWindow(() => press("[data-action=improve]"));
      await actor.sheet.close();
      const improve = () => window.element.querySelector("[data-action=improve][aria-label]").click();
      times["Spend an Experience Roll"] = await time(() => toCard(improve));
      return times;
    },
  },
  {
    unit: "seats",
    sizes: [5, 50],
    async run(count) {
      const { time, toCard, lastCard, until } = bench;
      const actors = await Actor.createDocuments(Array.from({ length: count }, () => bench.character(40)));
      const contest = () =>
        toCard(() => game.knack.contest({ seats: actors.map((actor) => ({ actor, ability: "brawn" })) }));
      const answer = (card) => bench.answer(card, "answer");
      const nearlyAnswered = async () => {
        const card = await contest().then(lastCard);
        await bench.answer(card, "rollAll");
        await Promise.all([
          until(() => card.querySelector("[data-knack=answer]")),
          game.messages.contents.at(-1).delete(),
        ]);
        await new Promise((resolve) => setTimeout(resolve, 500));
        return card;
      };
      const values = actors.map(() => 20 + bench.random(110));
      const repeat = (action) => () => Array.from({ length: 100 }, action);
      const place = async (actor, index) =>
        (await actor.getTokenDocument({ x: 10 * index, actorLink: true })).toObject();
      const tokens = await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(actors.map(place)));
      for (const token of tokens) token.object.control({ releaseOthers: false });
      let dialog;
      const openDialog = async () => (dialog = await bench.toWindow(async () => (await bench.tool("Contest")).click()));
      const windows = {
        "Open a contest's window": await time(openDialog, { before: () => dialog?.close() }),
        "Redraw a contest's window": await time(() => dialog.render()),
      };
      await dialog.close();
      return {
        ...windows,
        "Post a request": await time(() => toCard(() => game.knack.request({ actors, ability: "Perception" }))),
        "Roll in secret": await time(() =>
          toCard(() => game.knack.request({ actors, ability: "Insight", secret: true })),
        ),
        "Post a contest": await time(contest),
        "Answer a contest": await time(answer, { before: () => contest().then(lastCard) }),
        "Give a contest its last answer": await time(answer, { before: nearlyAnswered, runs: 3 }),
        "`opposedOdds`": await time(
          repeat(() => game.knack.rules.opposedOdds(values)),
          { each: 100 },
        ),
      };
    },
  },
  {
    unit: "messages",
    sizes: [500, 5000],
    async run(count) {
      const actors = ["Ash", "Bryn"].map((name) => game.actors.getName(name));
      const data = { ...(await game.knack.roll(actors[0], "Evade")).toObject(), _id: undefined };
      for (let made = 0; made < count; made += 500)
        await ChatMessage.createDocuments(Array.from({ length: 500 }, () => ({ ...data })));
      await game.knack.contest({ seats: actors.map((actor) => ({ actor, ability: "brawn" })) });
      await ui.chat.render();
      const card = game.messages.contents.at(-1);
      await bench.answer(bench.lastCard(), "rollAll");
      const twenty = async () => {
        for (let run = 0; run < 20; run++) await card.renderHTML();
      };
      return { "Draw a contest card": await bench.time(twenty, { each: 20 }) };
    },
  },
  {
    unit: "actors",
    sizes: [100, 1000],
    async run(count) {
      const actors = Array.from({ length: count }, () => new CONFIG.Actor.documentClass(bench.character(30)));
      const prepare = () => actors.map((actor) => (actor.reset(), actor.getRollData().skills));
      return { "Prepare actors with effects": await bench.time(prepare, { runs: 3 }) };
    },
  },
  IMPORTS,
  LONG_PASTES,
  {
    unit: "characters",
    sizes: [8, 80],
    async run(count) {
      const { time, toWindow, tool, closeAll } = bench;
      await Actor.deleteDocuments(game.actors.map(({ id }) => id));
      // A party shares most of its abilities.
      const { items } = bench.character(53);
      const member = () => ({ ...bench.character(23), items: items.filter(() => bench.random(2)) });
      const [first] = await Actor.createDocuments(Array.from({ length: count }, member));
      let board;
      const times = {
        "Open the party board": await time(
          async () => (board = await toWindow(async () => (await tool("Party board")).click())),
          {
            before: closeAll,
          },
        ),
      };
      const change = () => first.updateSource({ "system.characteristics.int": 3 + bench.random(16) });
      times["Redraw the party board"] = await time(() => board.render(), { before: change });
      return times;
    },
  },
  {
    unit: "days of rest",
    sizes: [1, 3650],
    async run(days) {
      const party = ["Ash", "Bryn"].map((name) => game.actors.getName(name));
      const before = async () => {
        for (const actor of party) {
          await game.knack.rest(actor, { days: 30 });
          await game.knack.harm(actor, { damage: 3, location: "chest", ignoreArmour: true });
          await actor.update({ "system.magic.value": 0 });
        }
      };
      const rest = () => bench.toCard(() => game.knack.rest(party, { days }));
      return { "Rest a wounded party": await bench.time(rest, { before }) };
    },
  },
  {
    unit: "character",
    sizes: [1],
    async run() {
      const { time, toWindow } = bench;
      const actor = await Actor.create({ name: bench.name(), type: "character" });
      await actor.sheet.render({ force: true });
      let builder;
      const open = async () =>
        (builder = await toWindow(() => actor.sheet.element.querySelector("[data-action=build]").click()));
      return {
        "Open the builder": await time(open, { before: () => builder?.close() }),
        "Redraw the builder": await time(() => builder.render()),
      };
    },
  },
];

/** How many times faster `opposedOdds` is than settling all 10,000 pairs of dice. */
export async function oddsAgainstCounting() {
  const { opposedOdds, resolveOpposed } = game.knack.rules;
  const pairs = Array.from({ length: 500 }, () => [bench.random(130), bench.random(130)]);
  const count = ([first, second]) => {
    const wins = [0, 0];
    for (let die = 1; die <= 100; die++) {
      for (let other = 1; other <= 100; other++) {
        const { winners } = resolveOpposed([
          { value: first, die },
          { value: second, die: other },
        ]);
        if (winners.length === 1) wins[winners[0]]++;
      }
    }
    return wins;
  };
  const [counting] = await bench.time(() => pairs.slice(0, 5).map(count), { each: 5 });
  const [odds] = await bench.time(() => pairs.map((values) => opposedOdds(values)), { each: pairs.length });
  return counting / odds;
}
