import { report } from "../../core/cards/report.ts";
import { catalogue } from "../../core/documents/catalogue.ts";
import { inPlay } from "../../core/features.ts";
import { Refusal } from "../../core/refusal.ts";
import { rollDice } from "../../core/rolls/check-roll.ts";
import { nameOf } from "../../core/secrecy.ts";
import { phrase, t } from "../../core/text.ts";
import type { Actions, Change } from "../../core/windows/application.ts";
import { numberIn } from "../../core/windows/fields.ts";
import { KnackWindow } from "../../core/windows/window.ts";
import {
  blankPick,
  CHARACTERISTIC_DICE,
  planOf,
  POOLS,
  PROFESSIONAL_PICKS,
  suggest,
} from "../../rules/building/index.ts";
import { LIMITS } from "../../rules/limits.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { levelFrom, PROFICIENCIES } from "../proficiencies/index.ts";
import { buildOf, carryPoints, finishBuild, saveBuild, withSheet, type Build } from "./building.ts";
import { skillCatalogue } from "./vocabulary.ts";
import { suggestProficiencies, takeLevel } from "./proficiency-points.ts";
import { proficiencySteps } from "./proficiency-steps.ts";
import { percentileSteps } from "./steps.ts";

/** Takes a blank character to a legal one. Every choice is saved as a draft, and nothing else changes until the end. */
export class Builder extends KnackWindow<Build> {
  static override DEFAULT_OPTIONS = {
    position: { width: 680, height: 760 },
    window: { icon: "fa-solid fa-hammer", resizable: true },
  };

  protected readonly template = "builder/builder";
  protected values: Build;
  readonly #actor: Actor;
  /** Changes that are not yet stored. While there are any, the stored draft is not read back. */
  #saving = 0;
  /** The field that was just left was refused. If a click on Confirm left it, nothing is built without it. */
  #wasRefused = false;
  /** A draft that was there and has gone has been built. */
  #sawDraft = false;

  protected override actions: Actions = {
    rollScores: () => this.#rollScores(),
    suggest: () =>
      this.inTurn(async () => {
        const { culture, career } = this.values;
        if (!culture.background || !career.background) throw new Refusal("ChooseFirst");
        const known = await skillCatalogue();
        Object.assign(this.values, suggest(this.values, known));
        await this.#save();
      }),
    suggestProficiencies: () =>
      this.inTurn(async () => {
        const suggested = await suggestProficiencies(this.values);
        Object.assign(this.values, suggested);
        await this.#save();
      }),
    clear: () => {
      [this.values.culture.points, this.values.career.points, this.values.bonus] = [{}, {}, {}];
      return this.#save();
    },
    drop: ({ index }) => {
      this.values.proficiencies.splice(Number(index), 1);
      return this.#save();
    },
    confirm: () => this.inTurn(() => this.#confirm()),
  };

  constructor(actor: Actor) {
    super({ id: `knack-builder-${actor.uuid.replaceAll(".", "-")}` });
    this.#actor = actor;
    this.values = buildOf(actor);
  }

  override get title(): string {
    return t("Build.title", { name: nameOf(this.#actor) });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    for (const type of ["pointerdown", "keydown"])
      this.element.addEventListener(type, () => (this.#wasRefused = false));
  }

  async #save(confirmedBy?: string): Promise<void> {
    const actor = this.#actor;
    this.#saving++;
    void this.render();
    try {
      // A build that was confirmed and then interrupted is finished, never changed.
      this.#sawDraft ||= !!actor.system.draft;
      await finishBuild(actor);
      if (this.#sawDraft && !actor.system.draft) throw new Refusal("Built", { name: nameOf(actor) });
      await saveBuild(actor, { ...withSheet(this.values, actor), confirmedBy });
      if (confirmedBy) await finishBuild(actor);
    } finally {
      this.#saving--;
    }
  }

  async #rollScores(): Promise<void> {
    const characteristics = { ...this.values.characteristics };
    const rolls = [];
    const rows = [];
    for (const key of CHARACTERISTICS) {
      const roll = await rollDice(CHARACTERISTIC_DICE[key].formula);
      characteristics[key] = roll.total;
      rolls.push(roll);
      rows.push({ label: phrase(`Characteristic.${key}`), value: String(roll.total) });
    }
    Object.assign(this.values, { method: "roll", characteristics });
    await this.#save();
    await report({ title: phrase("Build.characteristics"), rows, rolls, actor: this.#actor });
  }

  /** Nothing is kept until a field is left, so that half a number is never stored. */
  protected override typed(): undefined {
    return undefined;
  }

  protected override async changed(change: Change): Promise<void> {
    this.#wasRefused = true;
    this.#saving++;
    try {
      await this.#apply(change);
      this.#wasRefused = false;
      await this.#save();
    } finally {
      this.#saving--;
    }
  }

  async #apply({ name, value, control }: Change): Promise<void> {
    const known = await skillCatalogue();
    const { values } = this;
    const [first, second, third = ""] = name.split(".");
    const pool = first === "culture" || first === "career" ? first : undefined;

    if (pool && second === "background") {
      const model = (await catalogue(pool)).find(({ storedLabel }) => storedLabel === value);
      this.values[pool] = blankPick(model?.offered);
    } else if (pool && second === "choose") {
      values[pool].chosen = value
        ? [...values[pool].chosen, third]
        : values[pool].chosen.filter((key) => key !== third);
    } else if (pool && second === "take") {
      const others = values[pool].professional.filter(({ option }) => option !== Number(third));
      if (value && others.length >= PROFESSIONAL_PICKS) throw new Refusal("FourthSkill", { max: PROFESSIONAL_PICKS });
      values[pool].professional = value ? [...others, { option: Number(third), speciality: "" }] : others;
    } else if (name === "learn") {
      if (value) takeLevel(values, String(value), 1);
    } else if (first === "proficiencies") {
      const pick = values.proficiencies[Number(second)];
      if (pick) takeLevel(values, pick.key, levelFrom(String(value)));
    } else if (control.type === "number") {
      const isPoints = !!pool || first === "bonus";
      const amount = isPoints && !value ? 0 : numberIn(control, 0, isPoints ? POOLS[pool ?? "bonus"] : LIMITS.score);
      foundry.utils.setProperty(values, name, amount);
    } else {
      const before = planOf(values, known);
      foundry.utils.setProperty(values, name, value);
      if (pool) carryPoints(values, pool, before, planOf(values, known));
    }
  }

  async #steps() {
    const { values } = this;
    const known = await skillCatalogue();
    const backgrounds = { culture: await catalogue("culture"), career: await catalogue("career") };
    const percentile = inPlay(PERCENTILE)
      ? await percentileSteps(values, planOf(values, known), known, backgrounds)
      : undefined;
    const proficiency = inPlay(PROFICIENCIES) ? await proficiencySteps(values, { alone: !percentile }) : undefined;
    return { percentile, proficiency, problems: [...(percentile?.problems ?? []), ...(proficiency?.problems ?? [])] };
  }

  protected async view() {
    const actor = this.#actor;
    this.#sawDraft ||= !!actor.system.draft;
    // Another owner may have changed the draft, and anyone the sheet.
    if (!this.#saving) this.values = actor.system.draft ? buildOf(actor) : withSheet(this.values, actor);
    return { id: this.id, ...(await this.#steps()) };
  }

  async #confirm(): Promise<void> {
    const [problem] = (await this.#steps()).problems;
    if (this.#wasRefused) return;
    if (problem) throw new Refusal("Unfinished", { problem });
    // One that was interrupted needs only to be finished.
    await (this.values.confirmedBy ? finishBuild(this.#actor) : this.#save(game.user.id));
    await this.close({ animate: false });
  }
}
