import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { admitted, ENTRY_KINDS } from "../../../module/rules/log.ts";
import { growthOf, reversalToRestore, STUDY_COST } from "../../../module/rules/percentile/experience.ts";

describe("the log", () => {
  const entry = (kind, award, ability, gain, rolls) => ({ kind, award, ability, gain, rolls, undone: false });
  const award = (number) => entry("award", number, "", 0, 4);
  const improve = (award, ability, gain) => entry("improve", award, ability, gain, -1);
  const fumble = (award, ability) => entry("fumble", award, ability, 1, 0);
  const undone = (done) => ({ ...done, undone: true });

  function growth(...log) {
    const { gains, improved, fumbled, rewarded, rolls, award } = growthOf(log);
    const gained = Object.fromEntries([...gains].filter(([, gain]) => gain));
    return { rolls, award, gains: gained, improved: [...improved], fumbled: [...fumbled], rewarded: [...rewarded] };
  }
  const NOTHING = { rolls: 0, award: 0, gains: {}, improved: [], fumbled: [], rewarded: [] };

  test("has kinds that never change, because actors store them", () => {
    expect(ENTRY_KINDS).toEqual([
      "award",
      "improve",
      "fumble",
      "study",
      "shift",
      "reverse",
      "undo",
      "grant",
      "spare",
      "learn",
      "raise",
    ]);
  });

  test("starts empty", () => expect(growth()).toEqual(NOTHING));

  test("adds up rolls and gains", () => {
    const study = entry("study", 1, "track", 0, -STUDY_COST);
    const wane = entry("shift", 7, "love", -6, 0);
    expect(growth(award(1), improve(1, "swim", 3), study, award(2), improve(2, "swim", 1), wane)).toEqual({
      ...NOTHING,
      rolls: 3,
      award: 2,
      gains: { swim: 4, love: -6 },
      improved: ["swim"],
    });
  });

  test("gives each skill one roll for each award", () => {
    expect(growth(award(1), improve(1, "swim", 3), award(2), improve(2, "ride", 1)).improved).toEqual(["ride"]);
  });

  test("pays for a fumble at the next award, once", () => {
    const log = [award(1), fumble(1, "swim"), fumble(1, "swim"), fumble(1, "ride")];
    const gains = { swim: 1, ride: 1 };
    expect(growth(...log)).toEqual({ ...NOTHING, rolls: 4, award: 1, fumbled: ["swim", "ride"] });
    expect(growth(...log, award(2))).toEqual({ ...NOTHING, rolls: 8, award: 2, gains, rewarded: ["swim", "ride"] });
    expect(growth(...log, award(2), fumble(2, "swim"), award(3))).toMatchObject({
      gains: { swim: 2, ride: 1 },
      rewarded: ["swim"],
    });
  });

  test("forgets what is undone, and what an undone award paid for", () => {
    const log = [award(1), undone(improve(1, "ride", 4)), fumble(1, "swim"), undone(award(2)), fumble(2, "swim")];
    expect(growth(...log)).toEqual({ ...NOTHING, rolls: 4, award: 1, fumbled: ["swim"] });
    expect(growth(...log, award(3)).gains).toEqual({ swim: 1 });
  });

  test("reads the same in any order", () => {
    const log = [fumble(0, "swim"), award(2), improve(2, "swim", 2), award(10), fumble(10, "ride"), award(9)];
    fc.assert(
      fc.property(fc.shuffledSubarray(log, { minLength: log.length }), (shuffled) => {
        expect(growth(...shuffled)).toEqual({
          ...NOTHING,
          rolls: 11,
          award: 10,
          gains: { swim: 3 },
          fumbled: ["ride"],
        });
      }),
    );
  });
});

const line = (key, kind, more) => ({
  key,
  kind,
  award: 1,
  ability: "",
  gain: 0,
  rolls: 0,
  points: 0,
  undone: false,
  ...more,
});
const undo = (key, target) => line(key, "undo", { ability: target });

describe("lines that race", () => {
  const award = (key, rolls) => line(key, "award", { rolls });
  const improve = (key, ability) => line(key, "improve", { ability, gain: 2, rolls: -1 });
  const standing = (...log) => admitted(log).flatMap(({ key, kind, undone }) => (undone || kind === "undo" ? [] : key));

  test("two awards at once are both kept, and pay for a fumble once", () => {
    const fumble = line("f", "fumble", { ability: "swim", award: 0, gain: 1 });
    const { rolls, gains } = growthOf(admitted([fumble, award("a", 3), award("b", 5)]));
    expect([rolls, gains.get("swim")]).toEqual([8, 1]);
  });

  test("the earlier gets the last roll, and a later award does not revive the other", () => {
    expect(standing(award("a", 1), improve("x", "swim"), improve("y", "ride"), award("b", 5))).toEqual(["a", "x", "b"]);
  });

  test("a skill has one roll, which an undoing gives back once", () => {
    const log = [award("a", 3), improve("x", "swim"), improve("y", "swim"), undo("u", "x"), improve("z", "swim")];
    expect(standing(...log, undo("v", "x"), improve("w", "swim"))).toEqual(["a", "z"]);
    expect(growthOf(admitted([...log, undo("v", "x")])).rolls).toBe(2);
  });

  test("an award is undone or spent, whichever comes first", () => {
    expect(standing(award("a", 1), improve("x", "swim"), undo("u", "a"))).toEqual(["a", "x"]);
    expect(standing(award("a", 1), undo("u", "a"), improve("x", "swim"))).toEqual([]);
  });

  test("in any log no roll is spent twice, and a new line changes no verdict on an old one", () => {
    const anyLine = fc.oneof(
      fc.integer({ min: 0, max: 3 }).map((rolls) => award("", rolls)),
      fc.constantFrom("swim", "ride", "sing").map((ability) => improve("", ability)),
      fc.constant(line("", "study", { rolls: -STUDY_COST })),
      fc.nat(12).map((at) => undo("", `k${at}`)),
    );
    fc.assert(
      fc.property(fc.array(anyLine, { minLength: 1, maxLength: 25, size: "max" }), (drawn) => {
        const log = drawn.map((entry, at) => ({ ...entry, key: `k${at}` }));
        const [before, after] = [admitted(log.slice(0, -1)), admitted(log)];
        expect(after.slice(0, before.length).map(({ key }) => key)).toEqual(before.map(({ key }) => key));
        const { rolls, gains } = growthOf(after);
        expect(rolls).toBeGreaterThanOrEqual(0);
        expect(Math.max(0, ...gains.values())).toBeLessThanOrEqual(2);
      }),
    );
  });
});

describe("a reversed passion", () => {
  /** A name reverses the passion to it, and a number undoes that one of the reversals that stand. */
  function play(...steps) {
    let name = "Love";
    const log = [];
    const standing = (lines) => lines.filter(({ kind, undone }) => kind === "reverse" && !undone);
    for (const [at, step] of steps.entries()) {
      const lines = admitted(log);
      const undoing = standing(lines)[step];
      if (typeof step === "string") {
        log.push(line(`k${at}`, "reverse", { ability: "heart", before: name, after: step }));
        name = step;
      } else if (undoing) {
        name = reversalToRestore(lines, undoing)?.before ?? name;
        log.push(undo(`k${at}`, undoing.key));
      }
    }
    return { name, last: standing(admitted(log)).at(-1)?.after ?? "Love" };
  }

  test("keeps its last name when the older reversal is undone, and then gets back its first", () => {
    expect(play("Hate", "Fear", 0).name).toBe("Fear");
    expect(play("Hate", "Fear", 0, 0).name).toBe("Love");
  });

  const reversal = (key, ability = "heart") => line(key, "reverse", { ability });
  const restoredBy = (key, ...log) => {
    const lines = admitted(log);
    return reversalToRestore(
      lines,
      lines.find((entry) => entry.key === key),
    )?.key;
  };

  test.each([
    ["the reversal of another passion", reversal("b", "spleen")],
    ["a change in its own rating", line("b", "shift", { ability: "heart", gain: 4 })],
  ])("gets its name back in spite of %s since", (_, later) => expect(restoredBy("a", reversal("a"), later)).toBe("a"));

  test("does not go back past a reversal that was undone before this one was made", () => {
    const log = [reversal("a"), undo("u", "a"), reversal("b"), reversal("c"), undo("v", "c")];
    expect(restoredBy("b", ...log)).toBe("b");
  });

  test("always has the name of the last reversal that stands", () => {
    const step = fc.oneof(fc.constantFrom("Hate", "Fear", "Envy", "Awe"), fc.nat(2));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20, size: "max" }), (steps) => {
        const { name, last } = play(...steps);
        expect(name).toBe(last);
      }),
    );
  });
});
