import { expect, test } from "vitest";
import { Chains } from "../../../module/core/rolls/chains.ts";

const ASH = { actor: "ash", owners: ["one", "two"] };
const BLANK = { author: "one", subject: ASH, card: "", seat: 0, follows: "", because: "", origin: "" };
const roll = (id, more) => ({ ...BLANK, id, ...more });
const after = ({ id: follows, origin, card }, id, because, more) =>
  roll(id, { follows, origin: origin || follows, card, because, ...more });

/** A chat of these rolls, earliest first, and of one card with one seat. */
const chainsOf = (...rolls) =>
  new Chains({
    roll: (id) => rolls.find((one) => one.id === id),
    rollsOn: (id) => (id ? rolls.filter(({ card, follows, origin }) => [card, follows, origin].includes(id)) : []),
    seats: (id) => (id === "card" ? [{ subject: ASH, adopted: "" }] : undefined),
    isGM: (user) => user === "gm",
  });
const counting = (...rolls) => rolls.filter((one) => chainsOf(...rolls).counts(one)).map(({ id }) => id);

const first = roll("first");
const lucky = after(first, "lucky", "reroll");
const retry = after(lucky, "retry", "retry");

test("the earliest answer by an owner or a GM holds a seat", () => {
  const answers = ["stranger", "gm", "two"].map((author) => roll(author, { card: "card", author }));
  expect(counting(...answers, after(answers[2], "late", "reroll"))).toEqual(["gm"]);
});

test("one roll follows another, and a replacement is never replaced", () => {
  expect(counting(first, lucky, after(first, "rival", "retry"))).toEqual(["first", "lucky"]);
  expect(counting(first, lucky, after(lucky, "again", "swap"), retry)).toEqual(["first", "lucky", "retry"]);
});

test("an attempt runs from its first roll to its replacement, and a retry is a new one", () => {
  const chains = chainsOf(first, lucky, retry);
  expect([chains.lastOf(first), chains.lastOf(first, { retries: true })]).toEqual([lucky, retry]);
  expect([chains.firstOf(lucky), chains.firstOf(retry)]).toEqual([first, retry]);
});

test("a gap cuts off the rolls after it, and tidying away the start does not", () => {
  expect(counting(first, retry)).toEqual(["first"]);
  expect(counting(lucky, after(first, "rival", "swap"), retry)).toEqual(["lucky", "retry"]);
});
