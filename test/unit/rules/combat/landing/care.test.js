import { describe, expect, test } from "vitest";
import { part } from "../../../../../module/rules/combat/parts.ts";
import { bodyWith, NOW } from "../fighters.js";
import { befall, health } from "./table.js";

const NOTHING_HEALED = { body: [], card: ["Nothing is healed"] };
const dyingOf = (key) => ({ id: "dying", at: [key] });
const tend = (parts, body, conditions = []) => befall(parts, { victim: { body, conditions } });

describe("healing", () => {
  const [spell, potion] = [part("heal"), part("heal", { amount: "1d3" })];

  test.each([
    ["the head", { chest: { value: 3 }, head: { value: 2 } }, "head"],
    ["the chest", { chest: { value: 2 }, head: { value: 2 } }, "chest"],
    ["an arm", { "left-arm": { value: 1 }, head: { value: 4 }, abdomen: { value: 5 } }, "left-arm"],
  ])("goes to the smallest share of Hit Points left: %s", async (_, wounds, key) => {
    expect(await tend([potion], bodyWith(wounds))).toMatchObject({
      body: [{ heal: key, amount: 2 }],
      seen: [`${key} is healed`],
    });
  });

  test("goes where the healer chooses, and stops at the maximum", async () => {
    const body = bodyWith({ chest: { value: 6 }, head: { value: 1 } });
    const onChest = { ...potion, at: "chest" };
    expect((await tend([onChest, onChest], body)).body).toEqual([{ heal: "chest", amount: 1, max: 7 }]);
  });

  test.each([
    ["the unhurt", bodyWith()],
    ["a Serious Wound", bodyWith({ head: { value: 0 } })],
    ["a Major Wound that has been treated", bodyWith({ head: { value: -5, care: { isTreated: true } } })],
    ["someone who is down", health(0), [{ id: "down" }]],
  ])("the Heal spell does nothing for %s", async (_, body, ...[conditions]) => {
    expect(await tend([spell], body, conditions)).toMatchObject(NOTHING_HEALED);
  });

  test.each([
    ["stops bleeding", {}, [{ id: "bleeding" }], "No longer Bleeding"],
    ["stops a death", { head: { value: -2 } }, [dyingOf("head")], "No longer Dying"],
    ["treats a Major Wound", { head: { value: -5 } }, [], "head is treated"],
  ])("the Heal spell %s, though no Hit Point returns", async (_, wounds, conditions, line) => {
    expect((await tend([spell], bodyWith(wounds), conditions)).seen).toEqual([line]);
  });

  test.each([
    ["unhurt", {}],
    ["wounded", { head: { value: 0 } }],
  ])("the Heal spell does not save the %s from a poison", async (_, wounds) => {
    expect(await tend([spell], bodyWith(wounds), [{ id: "dying", item: "venom" }])).toMatchObject(NOTHING_HEALED);
  });
});

describe("First Aid", () => {
  const aid = (at) => part("aid", { amount: "1d3", at });

  test("heals one location, and keeps only that from killing", async () => {
    const body = bodyWith({ head: { value: -6 }, chest: { value: -7 } });
    expect(await tend([aid("head")], body, [dyingOf("head"), dyingOf("chest")])).toMatchObject({
      body: [
        { lift: ["dying"], at: "head" },
        { care: "head", set: { isAided: true } },
        { heal: "head", amount: 2 },
      ],
      card: ["No longer Dying", "head: First Aid heals 2, to -4 of 5"],
      seen: ["No longer Dying", "head has had First Aid"],
    });
  });

  test("heals no more than was lost", async () => {
    const { card } = await tend([aid("head")], bodyWith({ head: { value: 4 } }));
    expect(card).toEqual(["head: First Aid heals 1, to 5 of 5"]);
  });

  test.each([
    ["an unhurt location", "chest"],
    ["one that has had it", "head"],
    ["one that the body lacks", "tail"],
  ])("does nothing for %s", async (_, at) => {
    const body = bodyWith({ head: { value: 1, care: { isAided: true } } });
    expect(await tend([aid(at)], body)).toMatchObject(NOTHING_HEALED);
  });
});

test.each(["heal", "aid"])("a stranger is not told how much Health %j restores", async (does) => {
  expect(await tend([part(does, { amount: "3", at: "health" })], health(10))).toMatchObject({
    card: ["Regains 3 Health, to 13 of 20"],
    seen: ["Regains some Health"],
  });
});

describe("treatment", () => {
  const treated = { value: -7, care: { isTreated: true } };

  test("goes to a Major Wound that has had none, which no longer kills", async () => {
    const body = bodyWith({ abdomen: { value: 0 }, chest: treated, head: { value: -5 } });
    expect((await tend([part("treat")], body, [dyingOf("head")])).body).toEqual([
      { lift: ["dying"], at: "head" },
      { care: "head", set: { isTreated: true } },
    ]);
  });

  test("does nothing where there is no such wound", async () => {
    expect(await tend([part("treat")], bodyWith({ chest: treated }))).toMatchObject(NOTHING_HEALED);
  });
});

test("a cure ends the afflictions that it names, from now", async () => {
  expect(await befall([part("cure", { what: ["venom"] })])).toMatchObject({
    body: [{ cure: "venom", time: NOW.time }],
    seen: ["Cured"],
  });
});
