import { features } from "../features.ts";
import { json } from "../schema.ts";
import { FORMAT, migrate, type Migrated, type Migrations, type Stored } from "./migrating.ts";

const { NumberField } = foundry.data.fields;

const validationError = "is not one that this version of Knack can read";

export function allMigrations(): Migrations[] {
  return features().flatMap(({ migrations }) => migrations ?? []);
}

/** A later or unknown format fails validation, so Foundry sets the document aside and never rewrites it. */
export function formatSchema() {
  return {
    format: new NumberField({
      required: true,
      nullable: false,
      integer: true,
      initial: FORMAT,
      validate: (format: unknown) => format === FORMAT,
      validationError,
    }),
    /** Set on reading, until the migration has been written back. */
    migratedFrom: json<Migrated>(),
  };
}

/**
 * The format of an unlinked token's own changes. They cannot carry it in `format`, because Foundry leaves out of an
 * update whatever the base actor has already. So this is `null` on every actor but a token's.
 */
export function tokenFormatField() {
  return new NumberField({
    required: true,
    nullable: true,
    integer: true,
    initial: null,
    validate: (format: unknown) => format === null || format === FORMAT,
    validationError,
  });
}

/** The base of every Actor, Item and message model. */
export abstract class VersionedModel<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static STORED_IN: Stored;

  static override migrateData(source: Record<string, unknown>) {
    migrate(this.STORED_IN, source, allMigrations());
    return super.migrateData(source);
  }
}
