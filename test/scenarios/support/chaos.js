/** Random play. `installPlayer` and `readTable` run in the page, and so can use nothing from outside themselves. */

/** Gives the page seeded dice, and `play()`, which starts an action and names it, without waiting for the server. */
export function installPlayer({ seed, kinds }) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  // Criticals and Fumbles come far more often than they should, as they are what changes a cost.
  CONFIG.Dice.randomUniform = () => [0.001, 0.999][Math.floor(random() * 12)] ?? random();
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { knack, user } = game;
  const everyone = () => canvas.tokens.placeables.map(({ actor }) => actor);
  const mine = () => everyone().filter(({ isOwner }) => isOwner);
  const mode = () => pick(["public", "public", "public", "public", "gm", "blind"]);
  const skill = () => pick(["athletics", "perception", "stealth", "swim", "willpower"]);
  const doomed = new Set();

  const buttons = (selector, name) =>
    [...document.querySelectorAll(`${selector} button`)].filter(
      (button) => name.test(button.ariaLabel ?? button.textContent.trim()) && !doomed.has(button.dataset.message),
    );
  const click = (button) => (button?.click(), Boolean(button));
  // The latest few, so that two users often go for the same one.
  const onCard = (name) => () => click(pick(buttons("#sidebar .chat-log", name).slice(-4)));

  /** The buttons of a window, which `open` opens if there are none. */
  async function inWindow(name, open) {
    if (!buttons(".application.knack", name).length && !(await open())) return [];
    while (!buttons(".application.knack", name).length) await new Promise(requestAnimationFrame);
    return buttons(".application.knack", name);
  }
  const onBoard = async (name) =>
    click(pick(await inWindow(name, () => click(buttons("#sidebar", /^Party board/)[0]))));
  async function openExperience() {
    const sheet = await pick(mine()).sheet.render({ force: true });
    const isOpening = click(buttons(`#${sheet.id}`, /^Spend$/)[0]);
    await sheet.close({ animate: false });
    return isOpening;
  }

  /** Each gives `false` if there was nothing to do it to. */
  const actions = {
    roll: () => void knack.roll(pick(mine()), pick([skill(), skill(), "climbing"]), { mode: mode() }),
    cast() {
      const caster = mine().find(({ name }) => name === "Bryn");
      for (const token of canvas.tokens.placeables) token.setTarget(random() < 0.3, { releaseOthers: false });
      return !!caster && void knack.cast(caster, pick(["Light", "Befuddle"]), { mode: mode() });
    },
    contest() {
      const seats = [pick(mine()), pick(everyone())].map((actor) => ({ actor, ability: skill() }));
      void knack.contest({ seats, kind: pick(["opposed", "differential"]), mode: mode() });
    },
    request: () => user.isGM && void knack.request({ ability: skill(), mode: mode() }),
    answer: onCard(/^(Roll for|Do not resist)/),
    retry: onCard(/^Try again/),
    luck: onCard(/^Luck/),
    // Luck and a retry rule each other out, so users who go for the same roll test the refund.
    race() {
      const retry = buttons("#sidebar .chat-log", /^Try again/).at(-1);
      return click(retry && pick([retry, retry.parentElement.querySelector("[data-knack=reroll]") ?? retry]));
    },
    sequel: onCard(/^(Roll again|Mutual setback)/),
    refill() {
      if (!user.isGM) return false;
      void game.actors
        .getName("Bryn")
        .update({ "system.magic.value": 16 })
        .catch(() => {});
      return onBoard(/^Refill luck/);
    },
    award: async () => user.isGM && click(pick(await inWindow(/^Award$/, () => onBoard(/^Award Experience/)))),
    improve: async () => !user.isGM && click(pick((await inWindow(/^Improve /, openExperience)).slice(0, 6))),
    delete() {
      const message = user.isGM && pick(game.messages.filter(({ id }) => !doomed.has(id)).slice(-10));
      if (!message) return false;
      doomed.add(message.id);
      message.delete().catch(() => doomed.delete(message.id));
    },
  };
  globalThis.play = async () => {
    const kind = pick(kinds);
    return (await actions[kind]()) === false ? globalThis.play() : kind;
  };
}

/** What this client holds and shows. Each message is read as it stands in the log, and as it would be drawn anew. */
export async function readTable() {
  const read = (element) => {
    const texts = (selector) => [...element.querySelectorAll(selector)].map((part) => part.textContent.trim());
    return {
      text: texts(".message-content").join().replace(/\s+/g, " "),
      result: texts(".knack :is(.outcome, .die, .sentence)").join(" | "),
    };
  };
  const cards = {};
  for (const message of game.messages.filter(({ visible }) => visible)) {
    const shown = document.querySelector(`#sidebar [data-message-id="${message.id}"]`);
    cards[message.id] = { ...read(await message.renderHTML()), shown: shown && read(shown).text };
  }
  const actors = canvas.tokens.placeables.map(({ actor: { uuid, system } }) => {
    const { luck, magic, log, growth } = system;
    return [uuid, { luck, magic, log, rolls: growth.rolls, ratings: system.playable.map(({ rating }) => rating) }];
  });
  return JSON.parse(JSON.stringify({ cards, actors: Object.fromEntries(actors) }));
}
