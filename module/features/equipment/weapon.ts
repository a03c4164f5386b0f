import { isKnackActor } from "../../core/documents/actors.ts";
import { formulaEditor, wordsEditor } from "../../core/documents/editors.ts";
import type { FieldEditor } from "../../core/documents/item-model.ts";
import { namesEditor } from "../../core/documents/typed-names.ts";
import { idOf } from "../../core/documents/writes.ts";
import { each, flag, integer, oneOf, text, texts } from "../../core/schema.ts";
import { t } from "../../core/text.ts";
import { SIZES } from "../../rules/combat/blow.ts";
import { RANGES } from "../../rules/combat/circumstances.ts";
import { LIMITS } from "../../rules/limits.ts";
import { martialEditor } from "../proficiencies/index.ts";
import { CarriedModel, carriedSchema, unreadFields } from "./carried.ts";
import { gearOf } from "./wear.ts";

const count = (initial = 0) => integer(initial, 0, LIMITS.rating);

const schema = () => ({
  ...carriedSchema(),
  kind: oneOf(["melee", "ranged", "shield", "natural"], { group: "WeaponKind" }),
  damage: text("1d6"),
  /** The key of the martial proficiency that it is used with. */
  proficiency: text(),
  takesModifier: flag(true),
  /** A ranged weapon's is its Force. */
  size: oneOf(["", ...SIZES], { initial: "medium", group: "Size" }),
  hands: integer(1, 0, 2),
  /** What Special Effects and immunities know it by, such as `cutting` or `firearm`. */
  traits: texts(),
  /** What else a Combat Style may call it, such as `sword`. */
  family: texts(),
  armour: count(),
  /** 0 for one that does not break. */
  hitPoints: count(),
  /** In metres. */
  range: new foundry.data.fields.SchemaField(each(RANGES, () => integer(0, 0))),
  /** The turns that loading takes, and the shots that it gives. */
  load: count(),
  magazine: integer(1, 1, LIMITS.rating),
  /** A full quiver. 0 where nobody counts. */
  ammunition: count(),
  impaleSize: oneOf(["", ...SIZES], { group: "Size" }),
  /** How many locations it can ward. */
  wards: count(1),
  /** The key of the location that a natural weapon is part of. */
  location: text(),
  /** The name of the hazard that its wounds bring. */
  venom: text(),
  /** How a new token or a copy carries it. */
  isStowed: flag(),
});

const ONLY_FOR = {
  ranged: ["range", "load", "magazine", "ammunition", "impaleSize"],
  shield: ["wards"],
  natural: ["location"],
};

export class WeaponModel extends CarriedModel<ReturnType<typeof schema>> {
  static override defineSchema = schema;

  override get call(): string {
    return "attack";
  }

  override get isPortable(): boolean {
    return this.kind !== "natural";
  }

  override get isIdle(): boolean {
    const { actor } = this.parent;
    const hold = isKnackActor(actor) ? gearOf(actor)[idOf(this.parent)]?.hold : undefined;
    return this.isPortable && (hold ? hold !== "wielded" : this.isStowed);
  }

  override get putAway(): object {
    return { isStowed: true };
  }

  override get editors(): Record<string, FieldEditor> {
    const unused = Object.entries(ONLY_FOR).flatMap(([kind, fields]) => (kind === this.kind ? [] : fields));
    const hidden = [...unused, "speciality", "isStowed"].filter(
      (field) => field !== "range" || !this.traits.includes("thrown"),
    );
    return {
      ...super.editors,
      ...Object.fromEntries(hidden.map((field) => [field, false])),
      ...(this.kind === "natural" && { hands: false }),
      damage: formulaEditor(),
      traits: wordsEditor(t("Item.hint.traits")),
      family: wordsEditor(t("Item.hint.family")),
      proficiency: martialEditor(this.parent.actor),
      venom: namesEditor("hazard"),
      ...unreadFields(),
    };
  }
}
