import fc from "fast-check";
import { expect, test } from "vitest";
import { LEFT, MIDDLE, RIGHT, silhouetteOf } from "../../../module/features/combat/silhouette.ts";
import { HUMANOID, PARTS_OF_BODY } from "../../../module/rules/combat/body.ts";
import { documentsOf } from "../../../tools/documents.js";

const drawn = (body) => Object.fromEntries(silhouetteOf(body).map((shape) => [shape.part.key, shape]));

test("a body faces the reader, with its head at the top", () => {
  const { head, chest, abdomen, "right-arm": right, "left-arm": left } = drawn(HUMANOID);
  expect([right.side, chest.side, left.side]).toEqual([RIGHT, MIDDLE, LEFT]);
  expect(head.depth).toBeLessThan(chest.depth);
  expect(chest.depth).toBeLessThan(abdomen.depth);
});

test("a beast's front legs are above its rear ones, and its wings are no legs", () => {
  const dragon = drawn(documentsOf("bodies").find(({ name }) => name === "Dragon").system.locations);
  expect(dragon["left-front-leg"].depth).toBeLessThan(dragon["left-rear-leg"].depth);
  expect(new Set(["left-wing", "left-front-leg", "tail"].map((key) => dragon[key].path)).size).toBe(3);
});

test("each location of any body has an outline in a place of its own", () => {
  const key = fc.constantFrom("left-wing", "right-fin", "dorsal-fin", "tentacle", "constructor", "");
  const part = fc.record({ key, kind: fc.constantFrom(...PARTS_OF_BODY), from: fc.integer({ min: 1, max: 20 }) });
  fc.assert(
    fc.property(fc.array(part, { maxLength: 20 }), (body) => {
      const outlines = silhouetteOf(body).map(({ path, transform }) => path + transform);
      expect(new Set(outlines).size).toBe(body.length);
      expect(outlines.join()).not.toMatch(/NaN|undefined/);
    }),
  );
});
