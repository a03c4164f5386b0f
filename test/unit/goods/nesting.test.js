import fc from "fast-check";
import { expect, test } from "vitest";
import { flattened, nested, weightOf, withContents } from "../../../module/rules/goods/nesting.ts";

const thing = (id, container, more) => ({ id, container, isContainer: false, quantity: 1, weight: 1, ...more });
const box = (id, container) => thing(id, container, { isContainer: true });
const outline = (things) => flattened(nested(things)).map((nest) => `${nest.depth} ${nest.thing.id} ${nest.weight}`);

const KIT = [
  thing("nail", "pouch", { quantity: 4, weight: 0.5 }),
  box("pack", ""),
  box("pouch", "pack"),
  thing("rope", ""),
];

test("contents follow their container, and count towards its weight", () => {
  expect(outline(KIT)).toEqual(["0 pack 4", "1 pouch 3", "2 nail 2", "0 rope 1"]);
  expect(withContents(KIT, "pouch").map(({ id }) => id)).toEqual(["pouch", "nail"]);
});

test("what has lost its container is loose, and so is one of a ring", () => {
  expect(outline([thing("a", "gone"), thing("b", "a")])).toEqual(["0 a 1", "0 b 1"]);
  expect(outline([thing("c", "b"), box("a", "b"), box("b", "a")])).toEqual(["0 a 3", "1 b 2", "2 c 1"]);
});

test("however things point at each other, each is shown once and weighed once", () => {
  const pointers = fc.array(fc.record({ into: fc.nat(12), isContainer: fc.boolean(), quantity: fc.nat(5) }));
  const property = fc.property(pointers, (given) => {
    const things = given.map(({ into, ...more }, index) => thing(`t${index}`, `t${into}`, more));
    const shown = flattened(nested(things)).map((nest) => nest.thing.id);
    expect(shown.sort()).toEqual(things.map(({ id }) => id).sort());
    expect(weightOf(nested(things))).toBe(things.reduce((sum, { quantity }) => sum + quantity, 0));
  });
  fc.assert(property);
});
