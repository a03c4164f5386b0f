import { expect, test } from "vitest";
import { readCharacters } from "../../../module/import/index.ts";
import { read } from "./read.js";

const readJson = (value) => read(JSON.stringify(value));

test("nested spirits are characters of their own, named in their binder's notes", () => {
  const spirit = (name, spirits) => ({ name, stats: [{ POW: 9 }], spirits });
  const { characters } = readCharacters(JSON.stringify([spirit("Ash", [spirit("Elm", [spirit("Oak")])])]));
  expect(characters.map(({ name, notes }) => [name, ...notes])).toEqual([
    ["Ash", "Spirits: Elm"],
    ["Elm", "Spirits: Oak"],
    ["Oak"],
  ]);
});

test("the generator's free-text names are understood", () => {
  const names = [
    "Courtecy",
    "Lore: Bees, Wasps",
    "Passion:Loyalty to Hive (Old)",
    "Passion: Gold",
    "Craft()",
    "Spectral combat",
  ];
  expect(readJson({ name: "Ash", skills: names.map((name) => ({ [name]: "40" })) })).toEqual([
    "Ash: +Courtesy 40, +Lore (Bees, Wasps) 40, passion Loyalty (Hive (Old)) 40, passion Gold 40, +Craft 40, +Spectral combat 40",
  ]);
});

test("values that are not whole ratings are listed", () => {
  const skills = [
    { Evade: 40 },
    { Evade: 41 },
    { Swim: -1 },
    { Ride: 4.5 },
    { Sing: null },
    { Dance: [5] },
    { Brawn: 1e9 },
    "Drive",
  ];
  expect(readJson([{ name: "Ash", stats: [{ STR: "" }, { Stride: 3 }], skills }, 7])).toEqual([
    "Ash: Evade 40",
    ...[
      'STR ""',
      "Stride 3",
      "Evade 41",
      "Swim -1",
      "Ride 4.5",
      "Sing null",
      "Dance [5]",
      "Brawn 1000000000",
      ' "Drive"',
    ].map((text) => `? Ash: ${text}`),
    "? 7",
  ]);
});

test("a party's own features are listed", () => {
  const party = {
    party_name: "Hive",
    enemies: [{ name: "Ash", stats: { STR: 1 } }],
    additional_features: [{ name: "Smoke" }],
  };
  expect(readJson(party)).toEqual(["Ash: str 1", "? additional_features: Smoke"]);
});

test("keys of Object.prototype are only text", () => {
  const text =
    '{"name":"__proto__","__proto__":{"x":1},"stats":[{"constructor":1}],"skills":[{"__proto__":5},{"constructor":6}]}';
  expect(read(text)).toEqual(["__proto__: +__proto__ 5, +constructor 6", "? __proto__: constructor 1"]);
  expect({}.x).toBeUndefined();
});

test("a community actor's skills are added up, or listed where they cannot be", () => {
  const item = (name, type, data) => ({ name, type, data });
  const actor = {
    name: "Ash",
    data: {
      characteristics: { pow: { value: "12", mod: "-2" }, cha: { value: 9 }, str: { value: null } },
      journal: "<p>Keeps bees.</p>",
    },
    items: [
      item("Folk Magic", "magicSkill", { primaryChar: "pow", secondaryChar: "cha", trainingVal: -4, miscBonus: "" }),
      item("Brawn", "standardSkill", { primaryChar: "str", secondaryChar: "siz" }),
      item("Chill", "spell", {}),
    ],
  };
  expect(readJson(actor)).toEqual([
    "Ash: pow 10, cha 9, +Magic 15",
    '? Ash: str {"value":null}',
    '? Ash: Brawn {"primaryChar":"str","secondaryChar":"siz"}',
  ]);
  expect(readCharacters(JSON.stringify(actor)).characters[0]).toMatchObject({
    spells: ["Chill"],
    notes: ["Chill (spell)", "Keeps bees."],
  });
});

test("JSON of an unknown shape is listed when it stands beside a character", () => {
  expect(read('{"a":"}"}{"b":2}\nAsh\nSTR 1')).toEqual(["Ash: str 1", '? {"a":"}"}', '? {"b":2}']);
});
