/** Random play. `makePlayer` and `readTable` run in the page, and so can use nothing from outside themselves. */

/** Gives the page seeded dice, and `play()`, which starts one of the actions and names it. */
function makePlayer(seed, actions) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  // Fumbles, Criticals and the 7 that a contest can take one from come far too often, as they change a cost.
  CONFIG.Dice.randomUniform = () => [0.001, 0.999, 0.935][Math.floor(random() * 10)] ?? random();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const everyone = () => canvas.tokens.placeables.map(({ actor }) => actor);
  const mine = () => everyone().filter(({ isOwner }) => isOwner);
  const doomed = new Set();

  const buttons = (selector, name) =>
    [...document.querySelectorAll(`${selector} button`)].filter(
      (button) => name.test(button.ariaLabel ?? button.textContent.trim()) && !doomed.has(button.dataset.message),
    );
  const click = (button) => (button?.click(), Boolean(button));
  const inChat = (name) => buttons("#sidebar .chat-log", name);

  /** The buttons of a window, which `open` opens if there are none. */
  async function inWindow(name, open) {
    if (!buttons(".application.knack", name).length && !(await open())) return [];
    while (!buttons(".application.knack", name).length) await new Promise(requestAnimationFrame);
    return buttons(".application.knack", name);
  }

  const tools = {
    ...{ random, pick, everyone, mine, click, inChat, inWindow },
    /** The ids of the messages that this user has set about deleting. */
    doomed,
    /** What one action leaves for another, until the page reloads. */
    kept: {},
    mode: () => pick(["public", "public", "public", "public", "gm", "blind"]),
    skill: () => pick(["athletics", "perception", "stealth", "swim", "willpower"]),
    recent: () => game.messages.filter(({ id }) => !doomed.has(id)).slice(-10),
    /** A write of Foundry's own, which reports its own failure. */
    start: (write) => void write.catch(() => {}),
    /** One of the latest few, so that two users often go for the same one. */
    onCard: (name) => click(pick(inChat(name).slice(-4))),
    onBoard: async (name) => click(pick(await inWindow(name, () => click(buttons("#sidebar", /^Party board/)[0])))),
    async onSheet(name) {
      const sheet = await pick(mine()).sheet.render({ force: true });
      const isClicked = click(pick(buttons(`#${sheet.id}`, name)));
      await sheet.close({ animate: false });
      return isClicked;
    },
  };

  const deck = actions.flatMap((action) => Array(action.weight).fill(action));
  globalThis.play = async (untried = []) => {
    // Whatever has not been done yet goes first, as soon as it can be.
    const waiting = deck.filter(({ name }) => untried.includes(name));
    const { name, play } = pick(waiting.length ? waiting : deck);
    return (await play(tools)) === false ? globalThis.play(untried.filter((other) => other !== name)) : name;
  };

  // A sheet would show 0 for an overdrawn pool, so this reads what the ledger has taken from it.
  Hooks.on("updateActor", ({ name, system }) => {
    for (const pool of CONFIG.Actor.trackableAttributes.character.bar) {
      const spent = system.balance.states[pool] ?? 0;
      if (!(spent >= 0 && spent <= system[pool].max)) console.error(`${name} has spent ${spent} of the pool ${pool}.`);
    }
  });
}

export function installPlayer(page, user, seed, actions) {
  const own = actions.filter(({ by }) => by?.test(user) ?? true);
  const sources = own.map(({ name, weight, play }) => `{ name: "${name}", weight: ${weight}, play: ${play} }`);
  return page.evaluate(`(${makePlayer})(${seed}, [${sources.join()}])`);
}

/** What this client holds and shows. Each message is read as it stands in the log, and as it would be drawn anew. */
export async function readTable() {
  const read = (element) => {
    const texts = (selector) => [...element.querySelectorAll(selector)].map((part) => part.textContent.trim());
    return {
      text: texts(".message-content").join().replace(/\s+/g, " "),
      dice: texts(".knack :is(.kn-outcome, .kn-die)").join(" | "),
    };
  };
  const cards = {};
  for (const message of game.messages) {
    const shown = document.querySelector(`#sidebar [data-message-id="${message.id}"]`);
    cards[message.id] = { ...read(await message.renderHTML()), shown: shown && read(shown).text };
  }
  const all = new Set([...game.actors, ...canvas.tokens.placeables.map(({ actor }) => actor)]);
  const actors = [...all].map(({ uuid, flags, system: { luck, magic, lines, growth, balance, playable } }) => {
    const { moment, states, open } = balance;
    const ratings = playable.map(({ rating }) => rating);
    const numbers = { luck: luck.value, magic: magic.value, rolls: growth.rolls, ratings };
    return [uuid, { ...numbers, lines, moment, states, open: Object.fromEntries(open), copied: flags.world?.copied }];
  });
  return JSON.stringify({ cards, actors: Object.fromEntries(actors) });
}
