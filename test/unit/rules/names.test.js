import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fingerprintOf,
  freeKey,
  keyOf,
  labelOf,
  referenceOf,
  splitLabel,
  titleOf,
} from "../../../module/rules/names.ts";

test.each([
  ["First Aid", "first-aid"],
  ["  FIRST\u00a0_aid! ", "first-aid"],
  ["Épée", "epee"],
  ["Thieves’ Cant", "thieves-cant"],
  ["O'Hara", "ohara"],
  ["ﬁre 2", "fire-2"],
  ["猫", "猫"],
  ["हिन्दी", "हिन्दी"],
  ["?!", ""],
])("the key of %j is %j", (name, key) => expect(keyOf(name)).toBe(key));

test("a key is its own key", () => {
  fc.assert(fc.property(fc.string({ unit: "grapheme" }), (name) => keyOf(keyOf(name)) === keyOf(name)));
});

test("a speciality makes a reference and a label of its own", () => {
  expect([referenceOf("lore"), referenceOf("lore", "Old Herbs")]).toEqual(["lore", "lore:old-herbs"]);
  expect([labelOf("Lore"), labelOf("Lore", "Herbs")]).toEqual(["Lore", "Lore (Herbs)"]);
});

test.each([
  [" Lore ( Herbs ) ", "Lore", "Herbs"],
  ["Lore (Cults (Old), Gods)", "Lore", "Cults (Old), Gods"],
  ["X(Y)", "X", "Y"],
  ["Lore", "Lore", ""],
  ["(Herbs)", "(Herbs)", ""],
  ["Lore (Herbs) II", "Lore (Herbs) II", ""],
  ["Lore)", "Lore)", ""],
])("%j splits into %j and %j", (label, name, speciality) => expect(splitLabel(label)).toEqual({ name, speciality }));

test("a reference can be read when its ability is gone", () => {
  expect(["first-aid", "lore:old-herbs", ""].map(titleOf)).toEqual(["First Aid", "Lore (Old Herbs)", ""]);
});

test.each([
  [[], "swim"],
  [["swim"], "swim-2"],
  [["swim", "swim-2", "swim-4"], "swim-3"],
])("where %j are taken, the first free key is %s", (taken, free) => {
  expect(freeKey("swim", (key) => taken.includes(key))).toBe(free);
});

test("a text's fingerprint is the 32-bit FNV-1a of its kind and its words, in base 36", () => {
  const fnv = (text) =>
    [...Buffer.from(text)].reduce((hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n, 2166136261n);
  for (const text of ["Heal", "Heal.", ""])
    expect(fingerprintOf("spell", text)).toBe(fnv(`spell ${text}`).toString(36));
});
