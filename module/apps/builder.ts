import { nameOf } from "../foundry/documents.ts";
import { Refusal } from "../foundry/refusal.ts";
import { attributes, inPlay } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import {
  backgroundOf,
  buildOf,
  canBuild,
  finishBuild,
  saveBuild,
  skillCatalogue,
  type Build,
} from "../data/building.ts";
import { catalogue } from "../data/catalogue.ts";
import { levelFrom } from "../data/checks.ts";
import { rollDice } from "../dice/rolls.ts";
import { report } from "../chat/roll.ts";
import {
  blankPick,
  CHARACTERISTIC_DICE,
  PASSION_BONUSES,
  planOf,
  POOLS,
  PROFESSIONAL_PICKS,
  suggest,
} from "../rules/building.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { LIMITS } from "../rules/limits.ts";
import type { Actions, Change } from "./application.ts";
import { percentileSteps, proficiencySteps } from "./builder-steps.ts";
import { numberIn } from "./fields.ts";
import { KnackWindow } from "./window.ts";

/** Takes a blank character to a legal one. Every choice is saved as a draft, and nothing else changes until the end. */
export class Builder extends KnackWindow<Build> {
  static override DEFAULT_OPTIONS = {
    position: { width: 680, height: 760 },
    window: { icon: "fa-solid fa-hammer", resizable: true },
  };

  protected readonly template = "windows/builder";
  protected values: Build;
  readonly #actor: Actor;

  protected override actions: Actions = {
    rollScores: () => this.#rollScores(),
    suggest: async () => {
      const { culture, career } = this.values;
      if (!culture.background || !career.background) throw new Refusal("ChooseFirst");
      Object.assign(this.values, suggest(this.values, await skillCatalogue()));
      await this.#save();
    },
    clear: () => {
      [this.values.culture.points, this.values.career.points, this.values.bonus] = [{}, {}, {}];
      return this.#save();
    },
    drop: ({ index }) => {
      this.values.proficiencies.splice(Number(index), 1);
      return this.#save();
    },
    confirm: () => this.#confirm(),
  };

  constructor(actor: Actor) {
    super({ id: `knack-builder-${actor.uuid.replaceAll(".", "-")}` });
    this.#actor = actor;
    this.values = buildOf(actor);
    const { passions } = this.values;
    while (passions.length < PASSION_BONUSES.length) passions.push({ name: "", speciality: "", object: "person" });
  }

  override get title(): string {
    return t("Build.title", { name: nameOf(this.#actor) });
  }

  async #save(): Promise<void> {
    void this.render();
    if (!canBuild(this.#actor)) throw new Refusal("Built", { name: nameOf(this.#actor) });
    await saveBuild(this.#actor, this.values);
  }

  async #rollScores(): Promise<void> {
    const rolls = [];
    for (const key of CHARACTERISTICS) {
      const roll = await rollDice(CHARACTERISTIC_DICE[key].formula);
      this.values.characteristics[key] = roll.total;
      rolls.push(roll);
    }
    this.values.method = "roll";
    await this.#save();
    const rows = CHARACTERISTICS.map((key) => ({
      label: t(`Characteristic.${key}`),
      value: String(this.values.characteristics[key]),
    }));
    await report(t("Build.characteristics"), rows, rolls, this.#actor);
  }

  /** Nothing is kept until a field is left, so that half a number is never stored. */
  protected override typed(): undefined {
    return undefined;
  }

  protected override async changed(change: Change): Promise<void> {
    const { name, value, control } = change;
    const { values } = this;
    const [first, second, third = ""] = name.split(".");
    const pool = first === "culture" || first === "career" ? first : undefined;

    if (pool && second === "background") {
      const model = (await catalogue(pool)).find(({ label }) => label === value);
      values[pool] = blankPick(model && backgroundOf(model));
    } else if (pool && second === "choose") {
      values[pool].chosen = value
        ? [...values[pool].chosen, third]
        : values[pool].chosen.filter((key) => key !== third);
    } else if (pool && second === "take") {
      const others = values[pool].professional.filter(({ option }) => option !== Number(third));
      if (value && others.length >= PROFESSIONAL_PICKS) throw new Refusal("FourthSkill", { max: PROFESSIONAL_PICKS });
      values[pool].professional = value ? [...others, { option: Number(third), speciality: "" }] : others;
    } else if (name === "learn") {
      if (value) values.proficiencies.push({ key: String(value), level: 1 });
    } else if (control.type === "number") {
      const isPoints = !!pool || first === "bonus";
      const amount = isPoints && !value ? 0 : numberIn(control, 0, isPoints ? POOLS[pool ?? "bonus"] : LIMITS.score);
      foundry.utils.setProperty(values, name, amount);
    } else foundry.utils.setProperty(values, name, third === "level" ? levelFrom(String(value)) : value);
    await this.#save();
  }

  async #steps() {
    const { values } = this;
    const known = await skillCatalogue();
    const backgrounds = { culture: await catalogue("culture"), career: await catalogue("career") };
    const percentile = inPlay("percentile")
      ? percentileSteps(values, planOf(values, known), known, backgrounds)
      : undefined;
    const proficiency = inPlay("proficiency")
      ? proficiencySteps(values, await catalogue("proficiency"), attributes())
      : undefined;
    return { percentile, proficiency, problems: [...(percentile?.problems ?? []), ...(proficiency?.problems ?? [])] };
  }

  protected async view() {
    return { id: this.id, ...(await this.#steps()) };
  }

  async #confirm(): Promise<void> {
    const [problem] = (await this.#steps()).problems;
    if (problem) throw new Refusal("Unfinished", { problem });
    if (!canBuild(this.#actor)) throw new Refusal("Built", { name: nameOf(this.#actor) });
    await saveBuild(this.#actor, { ...this.values, confirmedBy: game.user.id });
    await finishBuild(this.#actor);
    await this.close({ animate: false });
  }
}
