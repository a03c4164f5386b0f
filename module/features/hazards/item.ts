import { conditionsEditor, formulaEditor, formulaProblem, wordsEditor } from "../../core/documents/editors.ts";
import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { inPlay } from "../../core/features.ts";
import { flag, integer, oneOf, sheetRows, text, texts } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { CONDITION_IDS, isCondition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { LIMITS } from "../../rules/limits.ts";
import { FATIGUE } from "../../rules/percentile/fatigue.ts";
import { STANDARD_KEYS } from "../../rules/percentile/skills.ts";
import { CURES } from "../../rules/recovery/affliction.ts";
import { readDuration } from "../../rules/recovery/durations.ts";
import { HAZARD_KINDS, HIGHEST_FALL, needsResisting, type Stage } from "../../rules/recovery/hazard.ts";
import { PERCENTILE } from "../percentile/index.ts";
import { attributeOptions, PROFICIENCIES, saveFields, saveProblem } from "../proficiencies/index.ts";

const stageFields = () => ({
  after: text(),
  conditions: texts(),
  fatigue: integer(0, 0, FATIGUE.length + 1),
  damage: text(),
  every: text(),
});

const schema = () => ({
  ...itemSchema(),
  kind: oneOf(HAZARD_KINDS, { group: "HazardKind" }),
  resist: texts(),
  potency: integer(0, 0, LIMITS.rating),
  save: new foundry.data.fields.SchemaField({ ...saveFields(), halves: flag() }),
  metres: integer(3, 0, HIGHEST_FALL),
  damage: text(),
  locations: text("1"),
  ignoresArmour: flag(),
  fatigue: text(),
  onset: text(),
  duration: text(),
  cure: oneOf(CURES, { group: "Cure" }),
  stages: sheetRows<ReturnType<typeof stageFields>, Stage>(stageFields()),
});

const RESISTING = [...STANDARD_KEYS, "acrobatics"];

function durationProblem(typed: string): string {
  return readDuration(typed) ? "" : t("Hazard.notATime", { time: typed });
}

/** With proficiencies alone there are no skills or locations, one kind of care, and Health in place of fatigue. */
const WITHOUT_SKILLS: Record<string, FieldEditor> = {
  resist: false,
  potency: false,
  locations: false,
  cure: {
    options: (cure) => [
      { value: "", label: t("Roll.none") },
      { value: String(cure || "first-aid"), label: t("Hazard.care") },
    ],
  },
  "fatigue.fatigue": { ...formulaEditor([""]), label: "Hazard.strain" },
  "stages.fatigue": { label: "Hazard.strain" },
};

export class HazardModel extends ItemModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get editors(): Record<string, FieldEditor> {
    const duration = {
      hint: t("Hazard.timeHint"),
      show: String,
      read: String,
      problem: async (typed: unknown) => durationProblem(String(typed)),
    };
    const isFall = this.kind === "fall";
    return {
      onset: duration,
      duration,
      after: duration,
      every: duration,
      speciality: false,
      resist: wordsEditor(t("Item.hint.resist"), RESISTING),
      conditions: conditionsEditor(t("Hazard.conditionsHint"), CONDITION_IDS),
      damage: formulaEditor([""]),
      "fatigue.fatigue": formulaEditor([""]),
      locations: !isFall && formulaEditor(["all"]),
      ...(isFall ? { "damage.damage": false, ignoresArmour: false } : { metres: false }),
      attribute: { options: attributeOptions },
      ...(!this.save.attribute && { target: false, halves: false }),
      ...(!inPlay(PROFICIENCIES) && { save: false }),
      ...(!inPlay(PERCENTILE) && WITHOUT_SKILLS),
    };
  }

  /** Why nothing in this world could resist it, where something has to. */
  private unresisted(): string | undefined {
    const { resist, save } = this;
    const isNeeded = needsResisting(this);
    if (!inPlay(PERCENTILE))
      return isNeeded || resist.length || save.attribute ? saveProblem(save.attribute) : undefined;
    const hasSave = inPlay(PROFICIENCIES) && !saveProblem(save.attribute);
    return isNeeded && !resist.length && !hasSave ? t("Hazard.unresisted") : undefined;
  }

  override get problems(): string[] {
    const { kind, resist, damage, fatigue, locations, stages } = this;
    const unresisted = this.unresisted();
    const formulas = [damage, fatigue, locations === "all" ? "" : locations, ...stages.map((stage) => stage.damage)];
    const times = [this.onset, this.duration, ...stages.flatMap(({ after, every }) => [after, every])];
    const unknown = [
      ...resist.filter((key) => !RESISTING.includes(key)),
      ...stages.flatMap(({ conditions }) => conditions.filter((id) => !isCondition(id))),
    ];
    const doesSomething = damage || fatigue || stages.length || kind === "fall" || kind === "suffocation";
    return [
      ...(unresisted ? [unresisted] : []),
      ...(doesSomething ? [] : [t("Hazard.harmless")]),
      ...((this.onset || this.duration || this.cure) && !stages.length ? [t("Hazard.stageless")] : []),
      ...formulas.filter((formula) => formula && !readDamage(formula)).map(formulaProblem),
      ...times.map(durationProblem).filter(Boolean),
      ...unknown.map((name) => t("Item.unknownWord", { name })),
    ];
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    hazard: typeof HazardModel;
  }
}
