/* global bench */

/** A task that has been going for some rounds, in which everyone may use either of two skills. */
export const TASKS = {
  unit: "members of a task",
  sizes: [4, 20],
  async run(count) {
    const { time, toCard, toWindow, until, lastCard, closeAll, tool } = bench;
    await Actor.deleteDocuments(game.actors.map(({ id }) => id));
    const actors = await Actor.createDocuments(Array.from({ length: count }, () => bench.character(40)));
    const most = Math.min(99, 6 * count);
    const team = { name: "Marsh", actors, abilities: ["Athletics", "Brawn"], needed: most, allowed: most };
    const begin = (task) => toCard(() => game.knack.task(task));
    const press = (action) => {
      const card = lastCard();
      const before = card.textContent;
      return Promise.all([
        until(() => card.textContent !== before),
        card.querySelector(`[data-knack=${action}]`).click(),
      ]);
    };
    const settle = () => new Promise((resolve) => setTimeout(resolve, 50));
    const clear = async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      await Item.deleteDocuments(game.items.map(({ id }) => id));
    };
    const play = async (task, rolls) => {
      await clear();
      await begin(task);
      for (let made = 0; made < rolls; made++) await press("answer").then(settle);
    };

    let dialog;
    const openDialog = async () => (dialog = await toWindow(async () => (await tool("Extended task")).click()));
    const times = { "Open the task dialog": await time(openDialog, { before: () => dialog?.close() }) };
    await closeAll();
    times["Begin a task"] = await time(() => begin({ ...team, needed: 6, allowed: 3 }), { before: clear });
    await play(team, 2 * count);
    times["Roll for a task"] = await time(() => press("answer"), { before: settle });
    times["Undo a round of a task"] = await time(() => press("undoRound"), {
      before: () => press("answer").then(settle),
    });
    await play({ ...team, actors: actors.slice(count / 2), rivals: actors.slice(0, count / 2) }, 2 * count);
    times["Roll against a rival"] = await time(() => press("answer"), { before: settle });
    const odds = () => game.knack.rules.taskOdds({ success: 0.5, failure: 0.4, needed: count, allowed: count });
    times["`taskOdds`"] = await time(() => Array.from({ length: 100 }, odds), { each: 100 });
    return times;
  },
};
