import { expect, test } from "vitest";
import { armed } from "../../../module/rules/building/arming.ts";
import { documentsOf } from "../../../tools/documents.js";

const known = documentsOf("weapons").map(({ name, system }) => ({ ...system, storedLabel: name }));
const weapons = (names) => names.map((name) => known.find(({ storedLabel: label }) => label === name));

test.each([
  ["a weapon and a shield fill both hands", { gear: ["Axe", "Dagger", "Buckler"] }, "Axe, (Dagger), Buckler"],
  ["a bow leaves no hand for a shield", { gear: ["Bow", "Buckler"] }, "Bow, (Buckler)"],
  ["what is held is not given again", { held: ["Bow"], gear: ["Bow", "Dagger", "Dagger"] }, "(Dagger)"],
  ["a style that lists the gear adds nothing", { gear: ["Dagger"], styles: ["Bows and knife"] }, "Dagger"],
  [
    "each other style adds one weapon",
    { gear: ["Club"], styles: ["Sabre, lance", "Sword", "Sling"] },
    "Club, (Sabre), (Sling)",
  ],
  ["a shield alone arms nobody", { gear: ["Buckler"], styles: ["Shield, spear"] }, "Buckler, 1H Spear"],
  ["a natural weapon needs no hand", { gear: ["Bow"], styles: ["Bite, claws"] }, "Bow, Bite"],
  ["a style of unknown weapons adds nothing", { styles: ["Harsh words", ""] }, ""],
])("%s", (_, { held = [], gear = [], styles = [] }, expected) => {
  const given = armed({ held: weapons(held), gear: weapons(gear), known, styles });
  expect(
    given.map(({ weapon: { storedLabel: label }, isStowed }) => (isStowed ? `(${label})` : label)).join(", "),
  ).toBe(expected);
});
