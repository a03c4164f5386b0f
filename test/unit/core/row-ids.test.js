import fc from "fast-check";
import { expect, test } from "vitest";
import { identified } from "../../../module/core/sheets/row-ids.ts";

test("rows get ids that differ, fit in a field's name, and outlast the removal of any other row", () => {
  const row = fc.record({ id: fc.constantFrom(undefined, "", "0", "1", "1_", "a.b", "x"), text: fc.string() });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 6 }), fc.nat(5), (stored, gone) => {
      const rows = identified(stored);
      expect(rows.map(({ text }) => text)).toEqual(stored.map(({ text }) => text));
      expect(new Set(rows.map(({ id }) => id)).size).toBe(stored.length);
      for (const { id } of rows) expect(id).toMatch(/^\w+$/);
      expect(identified(rows.toSpliced(gone, 1))).toEqual(rows.toSpliced(gone, 1));
    }),
  );
});
