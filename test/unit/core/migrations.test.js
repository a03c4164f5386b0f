import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT, migrate } from "../../../module/core/documents/migrating.ts";
import { replay } from "../../../module/rules/ledger.ts";
import { coreMigrations } from "../../../module/core/migrations.ts";

const ALL = [coreMigrations(["luck"])];

function read(stored) {
  const system = structuredClone(stored);
  migrate("Actor", system, ALL);
  return system;
}

const spentIn = ({ ledger }, book) => replay({ entries: {}, ...ledger[book] }, {}).states.luck;
const total = (costs = {}) => Object.values(costs).reduce((sum, cost) => sum + cost, 0);

const pools = fc.record(
  { adjustment: fc.integer({ min: -20, max: 20 }), spent: fc.dictionary(fc.uuid(), fc.nat(3), { maxKeys: 5 }) },
  { requiredKeys: [] },
);

test("a pool is as far below its maximum as it was, on an actor and on a token with changes of its own", () => {
  fc.assert(
    fc.property(pools, pools, (base, own) => {
      const actor = read({ format: 1, luck: base });
      expect(spentIn(actor, "actor")).toBe(total(base.spent) - (base.adjustment ?? 0));
      const token = read({ ...actor, luck: own });
      const adjustment = own.adjustment ?? base.adjustment ?? 0;
      expect(spentIn(token, "token")).toBe(total(base.spent) + total(own.spent) - adjustment);
      for (const system of [actor, token]) expect(read(system)).toEqual(system);
    }),
  );
});

test("only the paths that a migration changed are due", () => {
  const { migratedFrom } = read({ format: 1, notes: "Kept", luck: { value: null, adjustment: 1 } });
  expect(migratedFrom.replaced).toEqual(["luck"]);
  expect(new Set(migratedFrom.changed.map((path) => path.split(".")[0]))).toEqual(
    new Set(["format", "formerPools", "ledger"]),
  );
});

test.each([undefined, FORMAT + 1, 0, 1.5, "1"])("data whose format is %s passes untouched", (format) => {
  const stored = { format, luck: { adjustment: 1 } };
  expect(read(stored)).toEqual(stored);
});
