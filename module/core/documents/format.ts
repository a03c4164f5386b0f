import { features } from "../features.ts";

/** The version of everything that Knack stores. Raise it, and add migrations, when stored data changes shape. */
export const FORMAT = 2;

type Stored = "Actor" | "Item" | "ChatMessage";

/** Under each old format, the functions that rewrite a `system` object in place into the next format. */
export type Migrations = Record<number, Partial<Record<Stored, (system: Record<string, unknown>) => void>>>;

/** A later or unknown format fails validation, so Foundry sets the document aside and never rewrites it. */
export function formatSchema() {
  return {
    format: new foundry.data.fields.NumberField({
      required: true,
      nullable: false,
      integer: true,
      initial: FORMAT,
      validate: (format: unknown) => format === FORMAT,
      validationError: "is not one that this version of Knack can read",
    }),
  };
}

/** The base of every Actor, Item and message model. */
export abstract class VersionedModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static STORED_IN: Stored;

  /** Foundry also migrates the diffs of updates. They carry no format, and so pass untouched. */
  static override migrateData(source: Record<string, unknown>) {
    for (let format = Number(source.format); format >= 1 && format < FORMAT; source.format = ++format)
      for (const { migrations } of features()) migrations?.[format]?.[this.STORED_IN]?.(source);
    return super.migrateData(source);
  }
}
