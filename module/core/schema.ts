/** Foundry's fields allow `null` and `undefined` unless told otherwise. These never do. */

const { fields } = foundry.data;

export function integer(initial: number, min?: number, max?: number) {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function text(initial = "") {
  return new fields.StringField({ required: true, nullable: false, blank: true, initial });
}

export function texts() {
  return new fields.ArrayField(text());
}

export function flag(initial = false) {
  return new fields.BooleanField({ initial });
}

type Choice<T extends string> = foundry.data.fields.StringField<{ required: true }, T, T, T>;

/** One of a fixed list; the first unless `initial` says otherwise. A form labels them by the texts under `group`. */
export function oneOf<const T extends string>(
  choices: readonly T[],
  { initial = choices[0], group }: { initial?: NoInfer<T>; group?: string } = {},
): Choice<T> {
  const labels = Object.fromEntries(choices.filter(Boolean).map((choice) => [choice, `KNACK.${group}.${choice}`]));
  const options: { required: true } = Object.assign({ required: true } as const, {
    blank: choices.some((choice) => !choice),
    choices: group ? labels : [...choices],
    initial,
  });
  return new fields.StringField<{ required: true }, T, T, T>(options);
}

/** Plain data that is written once, whole. */
export function data<T extends object>() {
  type Data = T & Record<string, unknown>;
  return new fields.ObjectField<{ required: true }, Data, Data, Data>({ required: true });
}

/** The same, or `null`. */
export function json<T extends object>() {
  const options = { required: true, nullable: true, initial: null } as const;
  type Data = (T & Record<string, unknown>) | null;
  return new fields.ObjectField<typeof options, Data, Data, Data>(options);
}

export function rows<
  Schema extends foundry.data.fields.DataSchema,
  Row = foundry.data.fields.SchemaField.InitializedData<Schema>,
>(schema: Schema) {
  const element: foundry.data.fields.DataField.Any = new fields.SchemaField(schema);
  return new fields.ArrayField<typeof element, { required: true }, Row, Row, Row[], Row[], Row, Row[]>(element);
}

/** Rows that are edited on an Item's sheet, which gives each an id. */
export function sheetRows<
  Schema extends foundry.data.fields.DataSchema,
  Row = foundry.data.fields.SchemaField.InitializedData<Schema>,
>(schema: Schema) {
  return rows<Schema, Row>({ ...schema, id: new fields.StringField({ required: false, initial: undefined }) });
}

/** The same field under each of some keys. */
export function each<Key extends string, Field>(keys: readonly Key[], field: (key: Key) => Field): Record<Key, Field> {
  return Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<Key, Field>;
}

/** A list of plain data. */
export function jsonList<T extends object>() {
  const element: foundry.data.fields.DataField.Any = data<T>();
  return new fields.ArrayField<typeof element, { required: true }, T, T, T[], T[], T, T[]>(element);
}
