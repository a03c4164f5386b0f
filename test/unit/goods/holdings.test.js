import fc from "fast-check";
import { expect, test } from "vitest";
import { baseOf, changedHoldings, NO_HOLDINGS, quantityOf } from "../../../module/rules/goods/holdings.ts";

const COINS = [{ key: "copper", value: 1 }];
const opening = { copper: 10 };
const FIVE = { quantity: 5, counted: null };

const torches = (id, quantity, onto) => ({ id, name: "Torch", quantity, data: "{}", onto });
const taking = (id, quantity, more) => ({ deal: { id, opening, takes: [{ item: "a", quantity, base: 5 }], ...more } });
const bringing = (id, thing, more) => ({ deal: { id, opening, brings: [thing], ...more } });
const replay = (...changes) => changes.reduce((state, change) => changedHoldings(state, change) ?? state, NO_HOLDINGS);

test("a purchase is money and goods together, once, or neither", () => {
  const buying = (id) => bringing(id, torches(id, 1), { pays: { amount: 6, coins: COINS } });
  const { coins, arriving, done } = replay(buying("x"), buying("x"), buying("y"));
  expect([coins, arriving.length, done]).toEqual([{ copper: 4 }, 1, ["x"]]);
});

test("of two deals for the same things, the earlier counts", () => {
  const { tallies, done } = replay(taking("x", 3), taking("y", 3), taking("z", 2));
  expect([done, quantityOf(FIVE, tallies.a), tallies.a.isGone]).toEqual([["x", "z"], 0, true]);
});

test("what was to join a stack that has gone becomes a stack of its own", () => {
  const joining = bringing("y", torches("b", 2, "a"));
  expect(quantityOf(FIVE, replay(taking("x", 4), joining).tallies.a)).toBe(3);
  expect(replay(taking("x", 5), joining).arriving).toMatchObject([{ id: "b", quantity: 2 }]);
});

test("a token does not take its base actor's tally for its own, even of a gift between them", () => {
  const inherited = { quantity: 3, counted: replay(taking("x", 2)).tallies.a };
  expect(quantityOf(inherited, undefined)).toBe(3);
  expect(quantityOf(inherited, replay(bringing("x", torches("b", 2, "a"))).tallies.a)).toBe(5);
});

test("a parcel comes back only while it is still out", () => {
  const sent = taking("x", 2, { sends: { id: "x", things: [], coins: {} } });
  const back = bringing("x-back", torches("b", 2), { recalls: "x" });
  expect(replay(sent, back)).toMatchObject({ parcels: [], arriving: [{ id: "b" }] });
  expect(replay(sent, { ends: ["x"] }, back)).toMatchObject({ parcels: [], arriving: [] });
});

test("a claim ends when what it asked for arrives, and forgetting drops only what it names", () => {
  expect(replay({ claim: { id: "x" } }, bringing("x", torches("b", 1))).claims).toEqual([]);
  const { done, tallies } = replay(taking("x", 1), taking("y", 4), { forgets: ["x", "a"] });
  expect([done, tallies]).toEqual([["y"], {}]);
});

test("nobody gives more coins than they have", () => {
  const giving = (copper) => replay({ deal: { id: "x", opening, coins: { copper: -copper } } });
  expect(giving(10).coins).toEqual({ copper: 0 });
  expect(giving(11)).toEqual(NO_HOLDINGS);
});

test.each([
  ["took from", (id) => taking(id, 2), 3, 1],
  ["added to", (id) => bringing(id, torches("b", 2, "a")), 7, 9],
])("a token that %s a stack, as its base actor did, counts both deals", (_, deal, quantity, expected) => {
  const inherited = { quantity, counted: replay(deal("x")).tallies.a };
  expect(quantityOf(inherited, replay(deal("y")).tallies.a)).toBe(expected);
});

test("one parcel cannot be recalled for another", () => {
  const sent = taking("x", 2, { sends: { id: "x", things: [], coins: {} } });
  expect(replay(sent, bringing("y-back", torches("b", 2), { recalls: "y" }))).toEqual(replay(sent));
});

test("claims wait in the order in which they were made", () => {
  const claims = [{ id: "x" }, { id: "y" }];
  expect(replay(...claims.map((claim) => ({ claim }))).claims).toEqual(claims);
});

test("holdings are closed to others until they are opened, which changes nothing else", () => {
  const closed = replay(taking("x", 1));
  expect(closed.isOpen).toBe(false);
  expect(changedHoldings(closed, { isOpen: true })).toEqual({ ...closed, isOpen: true });
});

test("forgetting a deal does not give back what it took", () => {
  expect(quantityOf(FIVE, replay(taking("x", 2), { forgets: ["x"] }).tallies.a)).toBe(3);
});

/** Two actors, each with five torches and ten coins. Each step is worked out now, and gives the write to land later. */
function market() {
  const actors = [0, 1].map(() => ({ holdings: NO_HOLDINGS, items: { a: FIVE } }));
  const book = (actor, change) => () => (actor.holdings = changedHoldings(actor.holdings, change) ?? actor.holdings);
  const stacks = ({ items, holdings }) => Object.keys(items).filter((id) => !holdings.tallies[id]?.isGone);
  let deals = 0;
  const steps = {
    give(actor, _, quantity) {
      const [id, item] = [`d${deals++}`, stacks(actor)[0]];
      if (!item) return [];
      const takes = [{ item, quantity, base: baseOf(actor.items[item], actor.holdings.tallies[item]) }];
      const sends = { id, things: [torches(id, quantity)], coins: { copper: quantity } };
      return [book(actor, { deal: { id, opening, takes, coins: { copper: -quantity }, sends } })];
    },
    receive: (actor, other) =>
      other.holdings.parcels.map(({ id, coins, things: [thing] }) =>
        book(actor, bringing(id, { ...thing, onto: stacks(actor)[0] }, { coins })),
      ),
    close: (actor, other) => [book(actor, { ends: other.holdings.done.filter((id) => isOut(actor, id)) })],
    unpack: (actor) =>
      actor.holdings.arriving.map(({ id, quantity }) =>
        actor.items[id] || actor.holdings.tallies[id]
          ? book(actor, { ends: [id] })
          : () => (actor.items[id] ??= { quantity, counted: null }),
      ),
    restock: (actor) =>
      Object.entries(actor.items).map(([id, stack]) => {
        const counted = actor.holdings.tallies[id];
        const written = { quantity: quantityOf(stack, counted), counted };
        if (counted?.isGone) return () => Reflect.deleteProperty(actor.items, id);
        return () => counted && actor.items[id] && (actor.items[id] = written);
      }),
  };
  const isOut = (actor, id) => actor.holdings.parcels.some((parcel) => parcel.id === id);
  return { actors, steps, writesOf: (step, who, quantity) => steps[step](actors[who], actors[1 - who], quantity) };
}

test("writes that land late, twice or never neither double nor lose anything", () => {
  const plan = fc.record({
    step: fc.constantFrom(...Object.keys(market().steps)),
    who: fc.nat(1),
    quantity: fc.integer({ min: 1, max: 5 }),
    delays: fc.array(fc.nat(8), { maxLength: 2 }),
  });
  const property = fc.property(fc.array(plan, { minLength: 20, maxLength: 60 }), (plans) => {
    const { actors, writesOf } = market();
    const due = Array.from({ length: plans.length + 9 }, () => []);
    due.forEach((writes, now) => {
      const { step, who, quantity, delays = [] } = plans[now] ?? {};
      const made = step ? writesOf(step, who, quantity) : [];
      for (const delay of delays) due[now + delay].push(...made);
      for (const write of writes) write();
    });
    for (const step of ["receive", "close", "unpack", "unpack", "restock"])
      for (const who of [0, 1]) for (const write of writesOf(step, who)) write();

    const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
    expect(sum(actors.flatMap(({ items }) => Object.values(items).map(({ quantity }) => quantity)))).toBe(10);
    expect(sum(actors.map(({ holdings }) => (holdings.coins ?? opening).copper))).toBe(20);
    expect(actors.flatMap(({ holdings }) => [...holdings.parcels, ...holdings.arriving])).toEqual([]);
  });
  fc.assert(property);
});
