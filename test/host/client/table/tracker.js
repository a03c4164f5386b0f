import { button, h, icon } from "../core/dom.js";
import { shownEffects } from "../documents/effect.js";
import { SidebarTab } from "./directories.js";

/** The tracker's buttons work through `data-action`, so one that a system adds is taken for one of them. */
function control(kind, action, label, glyph, pressed) {
  return button(glyph ? icon(glyph) : label, undefined, {
    class: [kind, glyph && "icon", pressed && "active"].filter(Boolean).join(" "),
    "data-action": action,
    "aria-label": label,
    "aria-pressed": pressed?.toString(),
    title: glyph && label,
  });
}

function initiativeOf(combatant, digits) {
  const { name, initiative, isOwner } = combatant;
  if (initiative === null)
    return isOwner && control("combatant-control roll", "rollInitiative", `Roll initiative for ${name}`, "dice-d20");
  const value = initiative.toFixed(digits);
  if (!game.user.isGM) return h("span", {}, value);
  const onchange = ({ target: { value: text } }) => {
    const number = text.trim() ? Number(text.replace(/^=/, "")) + (/^[+-]/.test(text) ? initiative : 0) : null;
    if (!Number.isNaN(number)) combatant.update({ initiative: number });
  };
  return h("input", {
    type: "text",
    class: "initiative-input",
    value,
    "aria-label": `Initiative of ${name}`,
    onchange,
  });
}

function row(combatant, digits) {
  const { id, name, img, hidden, isDefeated, actor, combat } = combatant;
  const isActive = combat.combatant === combatant;
  const icons = shownEffects(actor)
    .filter(({ statuses }) => !statuses.has(CONFIG.specialStatusEffects.DEFEATED))
    .map((effect) => h("img", { class: "token-effect", src: effect.img, alt: effect.name, title: effect.name }));
  const tools = game.user.isGM && [
    control("combatant-control", "toggleHidden", `Hide ${name}`, "eye-slash", hidden),
    control("combatant-control", "toggleDefeated", `Mark ${name} defeated`, "skull", isDefeated),
  ];
  return h(
    "li",
    {
      class: ["combatant", isActive && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
      "data-combatant-id": id,
      "data-action": "activateCombatant",
      "aria-current": isActive && "true",
    },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h("div", { class: "combatant-controls" }, tools, h("div", { class: "token-effects" }, icons)),
    ),
    h("div", { class: "token-initiative" }, initiativeOf(combatant, digits)),
  );
}

function footer(combat) {
  const step = (...args) => control("combat-control", ...args);
  const back = step("previousTurn", "Previous turn", "arrow-left");
  if (!game.user.isGM) {
    const isTheirs = combat.started && combat.combatant?.players.includes(game.user);
    const mayPass = isTheirs && combat.canUserModify(game.user, "update", { turn: 0 });
    return mayPass ? [back, step("nextTurn", "End turn")] : [];
  }
  if (!combat.started) return [step("startCombat", "Begin combat"), step("endCombat", "End combat")];
  return [
    step("previousRound", "Previous round", "backward-step"),
    back,
    step("endCombat", "End combat"),
    step("nextTurn", "Next turn", "arrow-right"),
    step("nextRound", "Next round", "forward-step"),
  ];
}

async function toggleDefeated(combatant) {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: defeated });
}

function activate({ token, actor }, event) {
  if (event.target.closest("input, button")) return;
  if (event.detail < 2) token?.object?.control();
  else if (actor?.testUserPermission(game.user, "OBSERVER")) actor.sheet.render({ force: true });
}

const ofRow = (handler) =>
  function (event, target) {
    return handler(this.viewed.combatants.get(target.closest(".combatant").dataset.combatantId), event);
  };

export class CombatTracker extends SidebarTab {
  static DEFAULT_OPTIONS = {
    id: "combat",
    actions: {
      activateCombatant: ofRow(activate),
      rollInitiative: ofRow(({ combat, id }) => combat.rollInitiative([id])),
      toggleDefeated: ofRow(toggleDefeated),
      toggleHidden: ofRow((combatant) => combatant.update({ hidden: !combatant.hidden })),
    },
  };

  #chosen = null;

  get combats() {
    return game.combats.combats;
  }
  /** There is none before the tracker is first drawn, and so none while documents are first prepared. */
  get viewed() {
    if (!this.element) return null;
    if (this.#chosen && game.combats.has(this.#chosen.id)) return this.#chosen;
    return game.combats.active ?? this.combats.at(-1) ?? null;
  }
  set viewed(combat) {
    this.#chosen = combat;
  }
  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.combat) this.viewed = options.combat;
  }

  async _renderHTML() {
    const combat = this.viewed;
    const turns = combat?.turns.filter(({ visible }) => visible) ?? [];
    const digits = turns.some(({ initiative }) => initiative % 1) ? CONFIG.Combat.initiative.decimals : 0;
    const rolls = combat &&
      game.user.isGM && [
        control("combat-control", "rollAll", "Roll all"),
        control("combat-control", "rollNPC", "Roll NPCs"),
      ];
    const title = combat
      ? h("h2", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not started")
      : h("p", { class: "hint" }, "No encounter. A GM starts one with the shield under a token.");
    const part = (name, tag, className, ...children) =>
      h(tag, { class: className, "data-application-part": name }, ...children);
    return [
      part("header", "div", "combat-tracker-header", title, rolls),
      part("tracker", "ol", "combat-tracker plain", ...turns.map((combatant) => row(combatant, digits))),
      part("footer", "div", "combat-controls", combat && footer(combat)),
    ];
  }

  _onClickAction(_event, target) {
    if (target.matches(".combat-control")) return this.viewed[target.dataset.action]();
  }
}
