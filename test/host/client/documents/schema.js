import * as fields from "../data/fields.js";

/** Fields that several of core's documents have. */

export const name = () => new fields.StringField({ required: true, blank: false });
export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const integer = (initial) => new fields.NumberField({ required: true, integer: true, initial });
export const id = () => new fields.DocumentIdField();
export const image = (icon) => new fields.FilePathField({ categories: ["IMAGE"], initial: `icons/svg/${icon}.svg` });

export const directoryEntry = () => ({
  name: name(),
  folder: id(),
  sort: integer(0),
  ownership: new fields.ObjectField({ initial: { default: 0 } }),
});

const bar = (key) =>
  new fields.SchemaField({
    attribute: new fields.StringField({
      required: true,
      nullable: true,
      blank: false,
      initial: () => game.system[key] || null,
    }),
  });

export const tokenAppearance = () => ({
  name: text(),
  actorLink: flag(),
  width: new fields.NumberField({ required: true, nullable: false, initial: 1 }),
  height: new fields.NumberField({ required: true, nullable: false, initial: 1 }),
  lockRotation: flag(),
  disposition: integer(-1),
  displayName: integer(0),
  displayBars: integer(0),
  texture: new fields.SchemaField({ src: image("mystery-man") }),
  sight: new fields.SchemaField({ enabled: flag(), range: integer(0), visionMode: text("basic") }),
  bar1: bar("primaryTokenAttribute"),
  bar2: bar("secondaryTokenAttribute"),
});
