/** The version of everything that Knack stores. Raise it, and add a migration, when stored data changes shape. */
export const FORMAT = 1;

/** Under each old format, the function that rewrites a `system` object in place into the next format. */
const MIGRATIONS: Record<number, (system: Record<string, unknown>) => void> = {};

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
  /** Foundry also migrates the diffs of updates. They carry no format, and so pass untouched. */
  static override migrateData(source: Record<string, unknown>) {
    for (let format = Number(source.format); format in MIGRATIONS; source.format = ++format)
      MIGRATIONS[format]?.(source);
    return super.migrateData(source);
  }
}
