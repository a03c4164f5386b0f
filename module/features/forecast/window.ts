/** The window: two sides, and how a fight between them is likely to go. */

import { isInParty, isKnackActor } from "../../core/documents/actors.ts";
import { isOurs, shownName } from "../../core/documents/shipped.ts";
import { closest } from "../../core/dom.ts";
import { Refusal } from "../../core/refusal.ts";
import { faceOf, nameOf } from "../../core/secrecy.ts";
import { byLabel, t, translated } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { numberIn } from "../../core/windows/fields.ts";
import { KnackWindow, preview } from "../../core/windows/window.ts";
import { isHealth } from "../../rules/combat/body.ts";
import { evenFight } from "../../rules/forecast/even-fight.ts";
import type { LineUp } from "../../rules/forecast/line-up.ts";
import { RISKS, type Forecast, type Risk } from "../../rules/forecast/tally.ts";
import { LIMITS } from "../../rules/limits.ts";
import { locationsOf } from "../body/index.ts";
import { lineUpOf } from "./line-up.ts";
import { outlookOf, risksOf } from "./pictures.ts";
import { play, USUAL_FIGHTS } from "./playing.ts";
import {
  actorBehind,
  changed,
  headcount,
  inCombat,
  joinedBy,
  partyAndSelected,
  requireRoom,
  SIDES,
  standing,
  usualTroops,
  type Troop,
} from "./troops.ts";

/** One step in the search for an even fight is good to three points in a hundred. */
const ROUGH = { fights: 1000, patience: 500 };
const THOROUGH = { fights: USUAL_FIGHTS, patience: 3000 };

/** The world's actors, and then each compendium's. */
function offered() {
  const inWorld = game.actors.filter(isKnackActor).map((actor) => ({ value: actor.uuid, label: shownName(actor) }));
  const optionOf = ({ uuid, name = "" }: { uuid: string; name?: string }) => ({
    value: uuid,
    label: isOurs(uuid) ? translated("Actor", name) : name,
  });
  const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
  return [
    { label: t("Forecast.world"), options: inWorld.sort(byLabel) },
    ...packs.map(({ title, index }) => ({ label: title, options: index.map(optionOf).sort(byLabel) })),
  ];
}

function risksRunBy(actor: Actor): readonly Risk[] {
  return isHealth(locationsOf(actor)) ? ["down"] : RISKS;
}

export class ForecastWindow extends KnackWindow<object> {
  static override DEFAULT_OPTIONS = {
    id: "knack-forecast",
    position: { width: 760, height: 720 },
    window: { title: "KNACK.Forecast.title", icon: "fa-solid fa-scale-balanced", resizable: true },
  };

  protected readonly template = "forecast/forecast";
  protected values = {};
  #troops = usualTroops();
  /** The fights that are being played, or were played last. */
  #playing?: { of: string; control: AbortController; isOver: boolean };
  /** The latest figures stay in view until there are new ones. */
  #shown?: { of: string; forecast: Forecast; troops: readonly Troop[] };
  /** The search for an even fight, and then its verdict. */
  #evening?: { side: number; remark: string; control: AbortController };

  protected override actions: Actions = {
    selected: () => this.#field(partyAndSelected()),
    combat: () => this.#field(inCombat()),
    more: ({ key }) => this.#change(key, ({ count }) => ({ count: count + 1 })),
    fewer: ({ key }) => this.#change(key, ({ count }) => ({ count: count - 1 })),
    remove: ({ key }) => this.#change(key, () => ({ count: 0 })),
    cross: ({ key }) => this.#change(key, ({ side }) => ({ side: 1 - side })),
    even: ({ key }) => this.#even(this.#troops.find(({ id }) => id === key)),
  };

  /** Whatever was being worked out for the old sides is called off. */
  #field(troops: Troop[]): void {
    this.#troops = requireRoom(troops.filter(({ count }) => count > 0));
    this.#evening?.control.abort();
    this.#evening = undefined;
    void this.render();
  }

  #change(id: string | undefined, change: (troop: Troop) => Partial<Troop>): void {
    const troop = this.#troops.find((one) => one.id === id);
    if (troop) this.#field(changed(this.#troops, troop, change(troop)));
  }

  async #add(uuid: string, section: HTMLElement | null): Promise<void> {
    const actor = await actorBehind(uuid);
    if (!actor) throw new Refusal("NoFighter");
    this.#field(joinedBy(this.#troops, actor, Number(section?.dataset.side ?? SIDES.indexOf("foes"))));
  }

  async #even(troop: Troop | undefined): Promise<void> {
    const actor = troop && (await actorBehind(troop.key));
    if (!actor) return;
    const [troops, { side }, name] = [this.#troops, troop, nameOf(actor)];
    await lineUpOf(troops);
    this.#field(troops);
    const control = new AbortController();
    this.#evening = { side, control, remark: t("Forecast.searching", { name }) };
    const leadOf = async (count: number) => {
      const lineUp = await lineUpOf(changed(troops, troop, { count }));
      const { wins } = await play(lineUp, { ...ROUGH, signal: control.signal });
      return (wins[side]?.chance ?? 0) - (wins[1 - side]?.chance ?? 0);
    };
    const { count, verdict } = await evenFight(leadOf, LIMITS.seats - headcount(troops, side) + troop.count);
    if (control.signal.aborted) return;
    this.#change(troop.id, () => ({ count }));
    this.#evening = { side, control, remark: t(`Forecast.verdict.${verdict}`, { name, count }) };
  }

  protected override changed({ name, value, control }: Change): unknown {
    if (name === "add") return this.#add(String(value), control.closest("[data-side]"));
    const count = numberIn(control, 0, LIMITS.seats);
    return this.#change(control.closest("tr")?.dataset.key, () => ({ count }));
  }

  /** A count is taken once it has been typed whole. */
  protected override typed(): void {}

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = String(foundry.utils.getProperty(Object(data), "uuid") ?? "");
      if (uuid) this.run(uuid, () => this.#add(uuid, closest(event, "[data-side]")));
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#playing?.control.abort();
    this.#evening?.control.abort();
  }

  /** Any change in the world draws the window again. The fights are played again only if it bears on them. */
  #follow(lineUp: LineUp, troops: readonly Troop[]): void {
    const of = JSON.stringify([troops, lineUp]);
    if (of === this.#playing?.of) return;
    this.#playing?.control.abort();
    const playing = (this.#playing = { of, control: new AbortController(), isOver: false as boolean });
    const { signal } = playing.control;
    const show = (forecast: Forecast) => {
      if (signal.aborted) return;
      this.#shown = { of, forecast, troops };
      void this.render();
    };
    void play(lineUp, { ...THOROUGH, signal, show }).then((forecast) => {
      playing.isOver = true;
      show(forecast);
    });
  }

  #rowOf({ id, count }: Troop, actor: Actor, columns: readonly Risk[]) {
    const { forecast, troops = [] } = this.#shown ?? {};
    const estimates = forecast?.risks[troops.findIndex((troop) => troop.id === id)];
    return {
      id,
      count,
      name: nameOf(actor),
      img: faceOf(actor).img,
      isOnly: isInParty(actor) && count === 1,
      risks: risksOf(estimates, columns, risksRunBy(actor)),
    };
  }

  protected async view() {
    const present = await standing(this.#troops);
    const troops = present.map(({ troop }) => troop);
    const lineUp = await preview(() => lineUpOf(troops));
    if ("problem" in lineUp) {
      this.#playing?.control.abort();
      this.#playing = this.#shown = undefined;
    } else this.#follow(lineUp, troops);

    const columns = RISKS.filter((risk) => present.some(({ face }) => risksRunBy(face).includes(risk)));
    return {
      ...outlookOf(this.#shown?.forecast),
      problem: "problem" in lineUp && lineUp.problem,
      isBusy: !this.#playing?.isOver,
      isStale: this.#shown?.of !== this.#playing?.of,
      columns: columns.map((risk) => t(`Forecast.risk.${risk}`)),
      offered: offered(),
      sides: SIDES.map((key, side) => ({
        title: t(`Forecast.${key}.title`),
        adding: t(`Forecast.${key}.add`),
        remark: this.#evening?.side === side ? this.#evening.remark : "",
        troops: present.flatMap(({ troop, face }) => (troop.side === side ? this.#rowOf(troop, face, columns) : [])),
      })),
    };
  }
}
