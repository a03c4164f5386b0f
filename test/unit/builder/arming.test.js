import { expect, test } from "vitest";
import { answersTo, armed, namesIn } from "../../../module/rules/building/arming.ts";
import { documentsOf } from "../../../tools/documents.js";

const known = documentsOf("weapons").map(({ name, system }) => ({ ...system, storedLabel: name }));
const weapons = (names) => names.map((name) => known.find(({ storedLabel: label }) => label === name));

test.each([
  ["a weapon and a shield fill both hands", { gear: ["Axe", "Dagger", "Buckler"] }, "Axe, (Dagger), Buckler"],
  ["a bow leaves no hand for a shield", { gear: ["Bow", "Buckler"] }, "Bow, (Buckler)"],
  ["what is held is not given again", { held: ["Bow"], gear: ["Bow", "Dagger", "Dagger"] }, "(Dagger)"],
  ["a style that lists what is held adds nothing", { held: ["Sling"], styles: ["Sling"], gear: ["Club"] }, "(Club)"],
  ["a weapon in hand leaves room for a shield", { held: ["Axe"], gear: ["Buckler"] }, "Buckler"],
  ["what is stowed takes no hand", { stowed: ["Bow"], gear: ["Axe"] }, "Axe"],
  ["claws are not a weapon in hand", { held: ["Claw"], gear: ["Axe"] }, "Axe"],
  ["a style that lists the gear adds nothing", { gear: ["Dagger"], styles: ["Bows and knife"] }, "Dagger"],
  [
    "each other style adds one weapon",
    { gear: ["Club"], styles: ["Sabre, lance", "Sword", "Sling"] },
    "Club, (Sabre), (Sling)",
  ],
  ["a shield alone arms nobody", { gear: ["Buckler"], styles: ["Shield, spear"] }, "Buckler, 1H Spear"],
  ["a natural weapon needs no hand", { gear: ["Bow"], styles: ["Bite, claws"] }, "Bow, Bite"],
  ["a style of unknown weapons adds nothing", { styles: ["Harsh words", ""] }, ""],
])("%s", (_, { held = [], stowed = [], gear = [], styles = [] }, expected) => {
  const had = [...weapons(held), ...weapons(stowed).map((weapon) => ({ ...weapon, isStowed: true }))];
  const given = armed({ held: had, gear: weapons(gear), known, styles });
  expect(
    given.map(({ weapon: { storedLabel: label }, isStowed }) => (isStowed ? `(${label})` : label)).join(", "),
  ).toBe(expected);
});

test("a style's list is read as names in the singular, however they are parted", () => {
  expect(namesIn("Swords & shields; sling, and hand axes")).toEqual(["sword", "shield", "sling", "hand-axe"]);
});

test.each([
  ["its key", "pike", {}, true],
  ["its name", "long-boar-spear", {}, true],
  ["the last word of its name", "spear", {}, true],
  ["its family", "polearm", {}, true],
  ["its kind, if it is a shield", "shield", { kind: "shield" }, true],
  ["no other kind", "melee", {}, false],
  ["no other word of its name", "boar", {}, false],
])("a weapon answers to %s", (_, name, more, answers) => {
  const weapon = { key: "pike", storedLabel: "Long Boar Spear", kind: "melee", family: ["polearms"], ...more };
  expect(answersTo(weapon, name)).toBe(answers);
});
