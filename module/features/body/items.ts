import { ItemModel, itemSchema, type FieldEditor } from "../../core/documents/item-model.ts";
import { inPlay } from "../../core/features.ts";
import { integer, oneOf, sheetRows, text } from "../../core/schema.ts";
import { list, t } from "../../core/text.ts";
import { flawsIn, PARTS_OF_BODY, type Planned } from "../../rules/combat/body.ts";
import { LIMITS } from "../../rules/limits.ts";
import { freeKey, keyOf } from "../../rules/names.ts";
import { PERCENTILE } from "../percentile/index.ts";

export type Row = Planned & { name: string };

const locationFields = () => ({
  key: text(),
  name: text(),
  from: integer(1, 1, 20),
  to: integer(20, 1, 20),
  kind: oneOf(PARTS_OF_BODY, { group: "PartOfBody" }),
  armour: integer(0, 0, LIMITS.score),
  hitPoints: integer(0, 0, LIMITS.rating),
  extra: integer(0, -LIMITS.score, LIMITS.score),
});

const bodySchema = () => ({
  ...itemSchema(),
  locations: sheetRows<ReturnType<typeof locationFields>, Row>(locationFields()),
});

/** Gives a key to each row that has a name and no key of its own, and to each whose key an earlier row has. */
function keyed<R extends Partial<Row>>(locations: readonly R[], nameless = ""): R[] {
  const taken = new Set<string>();
  return locations.map((row) => {
    const wanted = keyOf(row.key || row.name || nameless);
    const key = wanted && freeKey(wanted, (other) => taken.has(other));
    taken.add(key);
    return { ...row, key };
  });
}

/** The plan of a body. An actor without one is humanoid. */
export class BodyModel extends ItemModel<ReturnType<typeof bodySchema>> {
  static override defineSchema = bodySchema;

  static override isOffered(): boolean {
    return inPlay(PERCENTILE);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.locations = keyed(this.locations, "location");
  }

  override get editors(): Record<string, FieldEditor> {
    return { speciality: false, "locations.key": false };
  }

  override get problems(): string[] {
    if (!this.locations.length) return [t("Body.empty")];
    if (this.locations.length > LIMITS.locations) return [t("Body.tooMany", { max: LIMITS.locations })];
    const flaws = Object.entries(flawsIn(this.locations)).filter(([, faces]) => faces.length);
    return flaws.map(([flaw, faces]) => t(`Body.${flaw}`, { faces: list(faces.map(String)) }));
  }

  /** A location's first name fixes its key, so that a wound outlives a renaming. */
  override settle(changes: { locations?: Partial<Row>[] }): void {
    const before = keyed(this._source.locations);
    if (!Array.isArray(changes.locations)) return;
    const isSameRows = before.length === changes.locations.length;
    changes.locations = keyed(
      changes.locations.map((row, at) => ({ ...row, key: row.key || (isSameRows ? before[at]?.key : "") })),
    );
  }
}

const traitSchema = () => ({
  ...itemSchema(),
  /** What its description asks for, such as the Hit Points regained in a round. */
  value: text(),
});

/** A creature's trait. A Combat Style's, on an actor, counts for all their styles. The rules know each by its key. */
export class TraitModel extends ItemModel<ReturnType<typeof traitSchema>> {
  static override defineSchema = traitSchema;

  /** Nearly all are about skills and characteristics. A sheet still offers them, for the few that Health reads. */
  static override isOffered(): boolean {
    return inPlay(PERCENTILE);
  }

  override get editors(): Record<string, FieldEditor> {
    return { speciality: false };
  }
}

declare module "../../core/documents/item-model.ts" {
  interface ItemModels {
    body: typeof BodyModel;
    trait: typeof TraitModel;
  }
}
