import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { POOL_ACCOUNT } from "../../../module/core/ledger/pool-account.ts";
import { FIRST_MOMENT, replay, totalsKey } from "../../../module/rules/ledger.ts";

const MAX = { magic: 16, luck: 2 };
const ACCOUNTS = { magic: POOL_ACCOUNT, luck: POOL_ACCOUNT };
const BLANK = { action: "", moment: "", price: {}, outcome: {}, sealed: false, revises: "", undoes: [], closes: false };

const take = (name, amount) => ({ [name]: { take: amount, max: MAX[name] } });
const step = (action, more) => ({ ...BLANK, action, moment: FIRST_MOMENT, ...more });
const costing = (cost) => ({ outcome: cost === 1 ? {} : take("magic", cost - 1) });
const cast = (action, cost, more) => step(action, { price: take("magic", 1), ...costing(cost), ...more });
const luck = (action, cost = 1, more = {}) => step(action, { price: take("luck", 1), ...costing(cost), ...more });
const revise = (action, revises, cost, more) => step(action, { revises, ...costing(cost), ...more });
const typed = (name, value) => ({ ...BLANK, price: { [name]: { spent: MAX[name] - value } } });
const refill = (name) => ({ ...typed(name, MAX[name]), closes: true });
const undo = (...undoes) => ({ ...BLANK, undoes });

/** The keys are k0, k1 and so on. */
const bookOf = (list) => ({ entries: Object.fromEntries(list.map((entry, at) => [`k${at}`, entry])), totals: {} });
const leftIn = ({ states }) => ({ magic: MAX.magic - (states.magic ?? 0), luck: MAX.luck - (states.luck ?? 0) });
const balanceOf = (...list) => replay(bookOf(list), ACCOUNTS);
const left = (...list) => leftIn(balanceOf(...list));
const refused = (...list) => Object.fromEntries([...balanceOf(...list).refused].map(([key, why]) => [key, why.reason]));

/** A book after a fold that was worked out from `past`, perhaps when the book was shorter. */
function folded({ entries, totals }, past) {
  const kept = Object.entries(entries).filter(([key]) => !past.keys.includes(key));
  return { entries: Object.fromEntries(kept), totals: { ...totals, [totalsKey(past.count)]: past.totals } };
}

describe("an action", () => {
  test("costs what its last step says", () => {
    expect(left(cast("a", 3))).toEqual({ magic: 13, luck: 2 });
    expect(left(cast("a", 3), luck("a", 0))).toEqual({ magic: 16, luck: 1 });
  });

  test("pays a price once", () => {
    expect(refused(cast("a", 3), luck("a", 0), luck("a", 1))).toEqual({ k2: "repeated" });
  });

  test("is revised in its place, so a number typed since stands", () => {
    expect(left(cast("a", 3), typed("magic", 10), luck("a", 0)).magic).toBe(10);
  });

  test("is undone whole, with a revision that crossed with the undoing", () => {
    expect(left(cast("a", 3), luck("a", 2), undo("k0", "k1"))).toEqual(MAX);
    expect(left(cast("a", 1), undo("k0"), revise("a", "k0", 3))).toEqual(MAX);
    expect(left(cast("a", 1), revise("a", "k0", 2), revise("a", "k1", 3), undo("k0"))).toEqual(MAX);
  });

  test("keeps its re-roll's outcome when a revision of the old roll arrives late", () => {
    expect(left(cast("a", 1), luck("a", 0), revise("a", "k0", 3))).toEqual({ magic: 16, luck: 1 });
  });

  test("has its first outcome again when only its luck is taken back", () => {
    expect(left(cast("a", 3), luck("a", 0), undo("k1"))).toEqual({ magic: 13, luck: 2 });
  });

  test("is not needed for an entry to have an outcome of its own", () => {
    expect(left(step("", costing(2)), step("", costing(3)), undo("none")).magic).toBe(13);
  });
});

describe("a pool", () => {
  test("gives its last point to the earlier of two, even once that is undone", () => {
    const race = [typed("luck", 1), luck("a"), luck("b")];
    expect(refused(...race)).toEqual({ k2: "unaffordable" });
    expect(left(...race, undo("k1")).luck).toBe(1);
  });

  test("stops at 0, and keeps no debt", () => {
    expect(left(typed("magic", 1), cast("a", 3)).magic).toBe(0);
  });

  test("loses nothing to a Critical above its maximum, and gains nothing from one when it is empty", () => {
    expect(left(typed("magic", 19), cast("a", 0)).magic).toBe(19);
    expect(left(typed("magic", 2), cast("a", 1), cast("b", 0), luck("a", 3)).magic).toBe(0);
  });

  test("is left alone when its feature is gone", () => {
    const book = {
      ...bookOf([cast("a", 3)]),
      totals: { [totalsKey(0)]: { moment: FIRST_MOMENT, states: { magic: 4 } } },
    };
    expect(replay(book, { luck: POOL_ACCOUNT }).states).toEqual({ magic: 4 });
  });
});

describe("a moment", () => {
  test("takes no luck once it has passed", () => {
    const story = [cast("a", 3), refill("magic"), luck("a", 0)];
    expect([refused(...story), left(...story)]).toEqual([{ k2: "late" }, MAX]);
  });

  test("settles a hidden cost as it passes, and never from the new pool", () => {
    const blind = cast("a", 3, { sealed: true });
    expect(left(blind).magic).toBe(15);
    expect(left(blind, revise("a", "k0", 3)).magic).toBe(13);
    expect(left(blind, refill("luck")).magic).toBe(13);
    expect(left(blind, refill("magic"), revise("a", "k0", 3)).magic).toBe(16);
  });

  test("is ended once by the end of its round", () => {
    const end = step("", { closes: true });
    expect(balanceOf(cast("a", 1), end, cast("b", 1, { moment: "k1" }), end).moment).toBe("k1");
  });
});

describe("any story", () => {
  const [action, cost, back] = [fc.constantFrom("a", "b", "c", "d"), fc.nat(3), fc.integer({ min: 1, max: 4 })];
  const pool = fc.constantFrom("magic", "luck");
  /** Each is given its place in the story. */
  const move = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.tuple(action, cost, fc.boolean()).map(
        ([a, c, sealed]) =>
          () =>
            cast(a, c, { sealed }),
      ),
    },
    {
      weight: 3,
      arbitrary: fc.tuple(action, cost).map(
        ([a, c]) =>
          () =>
            luck(a, c),
      ),
    },
    fc.tuple(action, back, cost).map(
      ([a, b, c]) =>
        (at) =>
          revise(a, `k${at - b}`, c),
    ),
    fc.tuple(pool, fc.nat(2)).map(
      ([name, value]) =>
        () =>
          typed(name, value),
    ),
    pool.map((name) => () => refill(name)),
    back.map((b) => (at) => undo(`k${at - b}`)),
  );
  /** An entry's author may not have heard the last few before it. */
  const story = fc.array(fc.tuple(move, fc.nat(2)), { maxLength: 30, size: "max" }).map((moves) => {
    const list = [];
    for (const [make, unheard] of moves) {
      const entry = make(list.length);
      const { moment } = balanceOf(...list.slice(0, Math.max(0, list.length - unheard)));
      list.push({ ...entry, moment: entry.moment && moment });
    }
    return list;
  });
  const verdicts = ({ moment, states, open }) => ({ moment, states, open: [...open.keys()] });

  test("keeps every pool in range, and never changes its mind about an entry", () => {
    fc.assert(
      fc.property(story, (list) => {
        const all = Object.entries(refused(...list));
        for (let length = 0; length <= list.length; length++) {
          const start = list.slice(0, length);
          const outside = Object.entries(left(...start)).filter(([name, value]) => value < 0 || value > MAX[name]);
          expect(outside).toEqual([]);
          expect(Object.entries(refused(...start))).toEqual(all.filter(([key]) => key.slice(1) < length));
        }
      }),
    );
  });

  test("reads the same after folds, however stale, and in whatever order they land", () => {
    fc.assert(
      fc.property(story, fc.array(fc.nat(30), { maxLength: 3 }), (list, lengths) => {
        const pasts = lengths.map((length) => balanceOf(...list.slice(0, length)).past);
        const book = pasts.reduce(folded, bookOf(list));
        const balance = replay(book, ACCOUNTS);
        expect(verdicts(balance)).toEqual(verdicts(balanceOf(...list)));
        expect(verdicts(replay(folded(book, balance.past), ACCOUNTS))).toEqual(verdicts(balance));
      }),
    );
  });
});
