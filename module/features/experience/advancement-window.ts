import { catalogue } from "../../core/documents/catalogue.ts";
import { modelsOf } from "../../core/documents/item-model.ts";
import { idOf } from "../../core/documents/writes.ts";
import { inOneGo } from "../../core/pacing.ts";
import { Refusal } from "../../core/refusal.ts";
import { nameOf } from "../../core/secrecy.ts";
import { matchesSearch } from "../../core/sheets/sections.ts";
import { byLabel, t } from "../../core/text.ts";
import type { Actions } from "../../core/windows/application.ts";
import { LongWindow } from "../../core/windows/long-window.ts";
import { costOfLevels } from "../../rules/building/levels.ts";
import { toRoman } from "../../rules/numerals.ts";
import { ProficiencyModel } from "../proficiencies/index.ts";
import { gain, purseFor, STUDIES } from "./gaining.ts";
import { raise } from "./raising.ts";

/** Where points are spent. It is the same for a GM, who may be spending for an absent player. */
export class AdvancementWindow extends LongWindow<{ search: string }> {
  static override DEFAULT_OPTIONS = {
    position: { width: 480, height: 620 },
    window: { icon: "fa-solid fa-arrow-trend-up", resizable: true },
  };

  protected readonly template = "experience/advancement";
  protected values = { search: "" };
  readonly #actor: Actor;

  protected override actions: Actions = {
    raise: ({ key, level, label = "" }) => {
      const model = this.#held().find(({ parent }) => parent.id === key);
      if (!model) throw new Refusal("AbilityGone", { name: nameOf(this.#actor), ability: label });
      return inOneGo(() => raise(this.#actor, model, Number(level)));
    },
    learn: async ({ key }) => {
      const model = (await catalogue("proficiency")).find(({ reference }) => reference === key);
      return model && inOneGo(() => gain(this.#actor, model, model.speciality, false));
    },
  };

  constructor(actor: Actor) {
    super({ id: `knack-advancement-${actor.uuid.replaceAll(".", "-")}` });
    this.#actor = actor;
  }

  override get title(): string {
    return t("Advance.title", { name: nameOf(this.#actor) });
  }

  #held(): ProficiencyModel[] {
    return modelsOf(ProficiencyModel, this.#actor.items);
  }

  #offer(model: ProficiencyModel, cost: number) {
    const needs = model.gaining.unmet?.(this.#actor);
    const isOpen = !needs && cost <= this.#actor.system.growth.points;
    return { label: model.label, cost, isOpen, note: needs && t("Advance.requires", { needs }) };
  }

  #raising(model: ProficiencyModel) {
    const { label, parent, level } = model;
    const ability = this.#actor.system.abilities.find(({ item }) => item === parent);
    const values = { name: label, level: toRoman(level + 1) };
    return {
      ...this.#offer(model, costOfLevels(level, level + 1)),
      action: "raise",
      now: ability?.ruleSet.abilities.text(ability),
      level: level + 1,
      button: t("Advance.raise", values),
      name: t("Advance.raiseThis", values),
    };
  }

  #learning(model: ProficiencyModel) {
    return {
      ...this.#offer(model, purseFor(model.parent.type, false) ? STUDIES.points.cost : 0),
      action: "learn",
      now: toRoman(0),
      button: t("Gain.learn.button"),
      name: t("Advance.learnThis", { name: model.label }),
    };
  }

  protected async wholeView() {
    const known = await catalogue("proficiency");
    const [held, matches] = [this.#held().sort(byLabel), matchesSearch(this.values.search)];
    const references = new Set(held.map(({ reference }) => reference));
    const lacked = known.filter(({ reference }) => !references.has(reference));
    const raising = (model: ProficiencyModel) => ({ key: idOf(model.parent), view: () => this.#raising(model) });
    const learning = (model: ProficiencyModel) => ({ key: model.reference, view: () => this.#learning(model) });
    return {
      span: 4,
      points: this.#actor.system.growth.points,
      search: this.values.search,
      groups: [
        { title: t("Advance.held"), rows: held.filter(matches).map(raising) },
        { title: t("Advance.lacked"), rows: lacked.filter(matches).map(learning) },
      ],
    };
  }
}
