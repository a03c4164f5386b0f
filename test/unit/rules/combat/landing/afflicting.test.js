import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../../module/rules/recovery/durations.ts";
import { bareSave } from "../../../../../module/rules/recovery/hazard.ts";
import { HEAD } from "../fight.js";
import { NOW } from "../fighters.js";
import { befall } from "./table.js";

const stage = (more) => ({ after: "", conditions: [], fatigue: 0, damage: "", every: "", ...more });

async function afflicted(more, dice) {
  const hazard = { ...bareSave(), kind: "poison", ...more };
  const landing = await befall([], { deal: { affliction: { id: "venom", name: "Venom", hazard } }, dice });
  return { ...landing, course: landing.body.find(({ afflict }) => afflict)?.afflict };
}

describe("the course of an affliction", () => {
  test("its duration and its stages count from the onset", async () => {
    const stages = [stage({ after: "2 hours", conditions: ["fever"] })];
    const { course, imposed } = await afflicted({ onset: "5 minutes", duration: "1 day", stages });
    const onset = NOW.time + 5 * MINUTE;
    const lasting = { item: "venom", source: "Venom", until: { time: onset + DAY } };
    expect(course).toMatchObject({ onset, end: onset + DAY });
    expect(imposed).toEqual([
      { id: "poison", from: onset, ...lasting },
      { id: "fever", from: onset + 2 * HOUR, ...lasting },
    ]);
  });

  test.each(["", "  "])("with a duration of %j it lasts until it is cured", async (duration) => {
    const { course, imposed } = await afflicted({ duration });
    expect([course.end, imposed[0].until]).toEqual([null, undefined]);
  });

  test.each([
    ["59 minutes", 1],
    ["60 minutes", 1],
    ["61 minutes", 0],
  ])("in an hour's illness, a stage after %s takes %i toll", async (after, count) => {
    const { course } = await afflicted({ duration: "1 hour", stages: [stage({ after, fatigue: 1 })] });
    expect(course.tolls).toHaveLength(count);
  });

  test("every die is thrown as it takes hold, each for itself", async () => {
    const stages = [stage({ after: "1d4 minutes", damage: "1d6", every: "1d3 hours" })];
    const dice = {
      onset: 1,
      duration: 5,
      "stage 0": 3,
      "stage 0 harm": 6,
      "stage 0 location": HEAD,
      "stage 0 every": 1,
    };
    const { course } = await afflicted({ onset: "1d2 hours", duration: "1d6 days", stages }, dice);
    const onset = NOW.time + HOUR;
    expect(course).toMatchObject({ onset, end: onset + 5 * DAY });
    expect(course.tolls).toEqual([{ at: onset + 3 * MINUTE, every: HOUR, fatigue: 0, damage: 6, location: "head" }]);
  });

  test("fatigue needs no location, and a toll that falls at once is still to be taken", async () => {
    const { course } = await afflicted({ stages: [stage({ fatigue: 1 })] });
    expect(course.tolls).toEqual([{ at: NOW.time, every: 0, fatigue: 1, damage: 0, location: "" }]);
    expect(course.counted).toBeLessThan(NOW.time);
  });

  test("a deadly stage fells its victim, who dies CON rounds later", async () => {
    const { imposed } = await afflicted({ stages: [stage({ after: "1 minute", conditions: ["dead"] })] });
    const [from, death] = [NOW.time + MINUTE, NOW.time + MINUTE + 12 * 5];
    expect(imposed.slice(1)).toMatchObject([
      { id: "out-of-action", from },
      { id: "dying", from, until: { time: death } },
      { id: "dead", from: death },
    ]);
  });

  test("a snare has no course to follow, and imposes only those conditions that exist", async () => {
    const snare = await afflicted({ kind: "trap", stages: [stage({ conditions: ["gripped", "vexed"] })] });
    expect(snare).toMatchObject({ ids: "gripped", course: undefined });
  });
});

describe("its card", () => {
  test("names what shows at once, and nothing that is to come", async () => {
    const stages = [stage({ conditions: ["agony"] }), stage({ after: "1 second", conditions: ["blind"] })];
    expect(await afflicted({ stages })).toMatchObject({ card: ["Poisoned", "Agony"], seen: ["Poisoned", "Agony"] });
  });

  test("tells no stranger of what has yet to show", async () => {
    expect(await afflicted({ onset: "1 hour" })).toMatchObject({
      card: ["It takes hold, and has yet to show"],
      seen: [],
    });
  });
});
