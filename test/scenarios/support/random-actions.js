/**
 * What the random run can do. `weight` is how often, when it can be done at all, and `by` keeps an
 * action to the users that it matches. One that is `together` is also done by everyone at once, before each audit.
 *
 * `play` runs in the page, so it can use only the tools of `chaos.js`. It starts its action without waiting for the
 * server, and gives `false` if there was nothing to do it to.
 */

const GMS = /^gm/;
/** Foundry reports a write to a message that has just been deleted, so one user alone changes old messages. */
const ONE_GM = /^gm2$/;

export const ACTIONS = [
  {
    name: "roll",
    weight: 8,
    play: ({ pick, mine, skill, mode }) =>
      void game.knack.roll(pick(mine()), pick([skill(), skill(), "climbing"]), { mode: mode() }),
  },
  {
    name: "contest",
    weight: 10,
    play: ({ pick, mine, everyone, skill, mode }) => {
      const seats = [pick(mine()), pick(everyone())].map((actor) => ({ actor, ability: skill() }));
      void game.knack.contest({ seats, kind: pick(["opposed", "opposed", "differential"]), mode: mode() });
    },
  },
  {
    name: "request",
    weight: 3,
    by: GMS,
    play: ({ skill, mode }) => void game.knack.request({ ability: skill(), mode: mode() }),
  },
  { name: "answer", weight: 12, play: ({ onCard }) => onCard(/^(Roll for|Do not resist)/) },
  { name: "roll for all", weight: 12, by: GMS, play: ({ onCard }) => onCard(/^Roll for all/) },
  { name: "retry", weight: 8, play: ({ onCard }) => onCard(/^Try again/) },
  { name: "luck", weight: 20, play: ({ onCard }) => onCard(/^Luck/) },
  {
    // Luck and a retry rule each other out, so users who go for the same roll test the refund.
    name: "race",
    together: true,
    weight: 30,
    play: ({ pick, click, inChat }) => {
      const retry = inChat(/^Try again/).at(-1);
      return click(retry && pick([retry, retry.parentElement.querySelector("[data-knack=reroll]") ?? retry]));
    },
  },
  {
    name: "cast",
    together: true,
    weight: 10,
    by: /^(gm|player2)/,
    play: ({ pick, random, mode }) => {
      for (const token of canvas.tokens.placeables) token.setTarget(random() < 0.3, { releaseOthers: false });
      void game.knack.cast(game.actors.getName("Bryn"), pick(["Light", "Befuddle"]), { mode: mode() });
    },
  },
  { name: "sequel", weight: 20, play: ({ onCard }) => onCard(/^(Roll again|Mutual setback)/) },
  {
    name: "attack",
    weight: 12,
    play: ({ pick, random, mine, everyone, mode }) => {
      const actor = pick(mine());
      const targets = [pick(everyone()), ...(random() < 0.2 ? [pick(everyone())] : [])];
      // A trader may have given every weapon away.
      const weapon = actor.itemTypes.weapon[0]?.name ?? "Unarmed";
      void game.knack.attack(actor, pick(["", "", "proficiency/"]) + weapon, { targets, mode: mode() });
    },
  },
  { name: "defend", weight: 24, play: ({ onCard }) => onCard(/^(Parry|Dodge|No defence)/) },
  { name: "pick", weight: 24, play: ({ onCard }) => onCard(/^(No effect|Maximi.e Damage|Bypass Armou?r|Bash)/) },
  {
    name: "harm",
    together: true,
    weight: 6,
    play: ({ pick, everyone, mode }) => void game.knack.harm(pick(everyone()), { damage: "1d6", mode: mode() }),
  },
  { name: "luck in a fight", weight: 12, play: ({ onCard }) => onCard(/· Luck/) },
  { name: "undo", weight: 6, by: GMS, play: ({ onCard }) => onCard(/^Undo$/) },
  {
    name: "move a blow",
    weight: 6,
    by: GMS,
    play: ({ pick, inChat, click }) => {
      const button = inChat(/^Move the blow/).at(-1);
      const others = canvas.tokens.placeables.filter(
        ({ name }) => !button?.closest(".knack").textContent.includes(name),
      );
      if (!button || !others.length) return false;
      pick(others).setTarget(true, { releaseOthers: true });
      return click(button);
    },
  },
  {
    name: "type a pool",
    weight: 3,
    play: ({ pick, mine, start }) => {
      const [actor, name] = [pick(mine()), pick(["luck", "magic"])];
      const { max } = actor.system[name];
      start(actor.update({ [`system.${name}.value`]: pick([1, max - 1, max - 1, max]) }));
    },
  },
  { name: "refill", weight: 2, by: GMS, play: ({ onBoard }) => onBoard(/^Refill luck/) },
  { name: "next round", weight: 2, by: GMS, play: ({ start }) => start(game.combat.nextRound()) },
  {
    name: "award",
    weight: 2,
    by: GMS,
    play: async ({ click, inWindow, onBoard }) => click((await inWindow(/^Award$/, () => onBoard(/^Award Exp/)))[0]),
  },
  {
    name: "improve",
    weight: 4,
    by: /^player/,
    play: async ({ pick, click, inWindow, onSheet }) =>
      click(pick((await inWindow(/^Improve /, () => onSheet(/^Spend$/))).slice(0, 6))),
  },
  {
    name: "reveal",
    weight: 8,
    by: ONE_GM,
    play: ({ pick, recent, start }) => {
      const message = pick(recent().filter(({ whisper }) => whisper.length));
      return !!message && start(message.update({ whisper: [], blind: false }));
    },
  },
  {
    name: "delete a message",
    weight: 10,
    by: ONE_GM,
    play: ({ pick, recent, start, doomed, kept }) => {
      const message = pick(recent());
      if (!message) return false;
      doomed.add(message.id);
      start(message.delete().then(() => (kept.bin ??= []).push(message.toObject())));
    },
  },
  {
    name: "restore a message",
    weight: 16,
    by: ONE_GM,
    play: ({ start, doomed, kept }) => {
      const data = kept.bin?.pop();
      return !!data && start(ChatMessage.create(data, { keepId: true }).then(() => doomed.delete(data._id)));
    },
  },
  {
    // The copy is nobody's, so nothing more should ever happen to it.
    name: "copy an actor",
    weight: 2,
    by: GMS,
    play: ({ pick, start }) => {
      const actor = game.actors.getName(pick(["Ash", "Bryn"]));
      const flags = { world: { copied: { luck: actor.system.luck.value, magic: actor.system.magic.value } } };
      start(Actor.create({ ...actor.toObject(), name: "Copy", ownership: { default: 0 }, flags }));
    },
  },
  {
    name: "back up or restore an actor",
    weight: 2,
    by: GMS,
    play: ({ start, kept }) => {
      const [bryn, { backup }] = [game.actors.getName("Bryn"), kept];
      kept.backup = backup ? undefined : JSON.stringify(bryn);
      if (backup) start(bryn.importFromJSON(backup));
    },
  },
];
