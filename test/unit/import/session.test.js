import { describe, expect, test } from "vitest";
import { IMPORT_LIMITS } from "../../../module/import/index.ts";
import { suggestedSkill } from "../../../module/import/meaning/skill-names.ts";
import { Session } from "../../../module/import/session.ts";
import { fixture, summary } from "./read.js";

/** Its dice show 1, 2, 3 and so on, round each die's faces. */
function sessionOf(text) {
  let thrown = 0;
  const session = new Session((faces) => 1 + (thrown++ % faces));
  session.read(text, {});
  return session;
}

const madeIn = (session) => session.made(0).map(({ character }) => character);

test("every creature and every problem is on some page, with its line", () => {
  const session = sessionOf(`${"Ash\nSTR 1\nSkills: Swim 4-6%\n\n".repeat(700)}`);
  const { count, pages, problemPages } = session.page(0, 0);
  const all = (length, take) => Array.from({ length }, (_, page) => take(page)).flat();
  expect([count, pages > 1, problemPages > 1]).toEqual([700, true, true]);
  expect(all(pages, (page) => session.made(page))).toHaveLength(700);
  expect(all(problemPages, (page) => session.page(0, page).problems)).toEqual(
    all(700, (index) => ({ text: "Swim 4-6%", line: 4 * index + 3 })),
  );
});

test("the source is marked where it was not used", () => {
  const [{ source }] = sessionOf("Ash\nSkills: Evade 40%,\nSwim 4-6%, Ride 9%").page(0, 0).creatures;
  expect(source.lines).toEqual([
    [{ text: "Ash" }],
    [{ text: "Skills: Evade 40%," }],
    [{ text: "Swim 4-6%", isMarked: true }, { text: ", Ride 9%" }],
  ]);
});

test.each([
  ["Evdae", "Evade"],
  ["Percepcoin", "Perception"],
  ["Dodge", "Evade"],
  ["Fasten", undefined],
  ["Basket Weaving", undefined],
])("%s may be meant for %s", (name, meant) => expect(suggestedSkill(name)).toBe(meant));

describe("a correction", () => {
  const ASH = "Ash\nSTR 12\nSkills: Evdae 40%, Swim 30%";

  test.each([
    ["name", "", "Elm", "Elm: str 12, +Evdae 40, Swim 30"],
    ["skills", "0", "Evade 45", "Ash: str 12, Evade 45, Swim 30"],
    ["skills", "1", "", "Ash: str 12, +Evdae 40"],
    ["characteristics", "con", "CON 9", "Ash: str 12, con 9, +Evdae 40, Swim 30"],
    ["more", "", "Passions: Envy 20%", "Ash: str 12, +Evdae 40, Swim 30, passion Envy 20"],
  ])("of %s %s to %j", (group, key, text, expected) => {
    const session = sessionOf(ASH);
    expect(session.correct(0, { group, key, text })).toEqual([]);
    expect(madeIn(session).map(summary)).toEqual([expected]);
  });

  test("that is not understood changes nothing", () => {
    const session = sessionOf(ASH);
    expect(session.correct(0, { group: "skills", key: "1", text: "Swim high" })).toEqual(["Swim high"]);
    expect(madeIn(session)).toEqual(madeIn(sessionOf(ASH)));
  });

  test("leaves the rest alone, and lasts while more is pasted", () => {
    const text = fixture("kinds/generator-page.txt");
    const session = sessionOf(text);
    const [before] = madeIn(session);
    session.correct(0, { group: "figures", key: "actionPoints", text: "action points 2" });
    session.read(`${text}\n${ASH}`, {});
    expect(madeIn(session)[0]).toEqual({ ...before, actionPoints: 2 });
  });
});

describe("a band", () => {
  const KIND = "Goblin\nSTR 2d6+6 (13), CON 10, SIZ 3d6 (11)\nDamage Modifier +0\nEvade 50%\n1-20 Body 1/7";

  test("has individuals whose Hit Points and Damage Modifier follow their own scores", () => {
    const session = sessionOf(KIND);
    expect(madeIn(session).map(summary)).toEqual(["Goblin: str 13, con 10, siz 11, Evade 50"]);
    session.roll(0, 2);
    const band = madeIn(session);
    expect(band).toMatchObject([
      { name: "Goblin 1", characteristics: { str: 9, con: 10, siz: 12 }, skills: [{ rating: 50 }] },
      { name: "Goblin 2", characteristics: { str: 13, con: 10, siz: 9 }, skills: [{ rating: 50 }] },
    ]);
    expect(band.map(({ locations, damageModifier }) => [locations[0].max, damageModifier])).toEqual([
      [7, undefined],
      [6, undefined],
    ]);
    const previewed = session.page(0, 0).creatures[0].band;
    expect(previewed).toEqual(
      band.map(({ name, characteristics, locations }) => ({ name, characteristics, locations })),
    );
  });

  test("of one is rolled at once for dice with no average", () => {
    const session = sessionOf("Goblin\nSTR 2d6+6");
    expect([madeIn(session).map(summary), session.page(0, 0).problems]).toEqual([["Goblin: str 9"], []]);
  });

  test("cannot pass the limit on creatures", () => {
    expect(() => sessionOf(KIND).roll(0, IMPORT_LIMITS.creatures + 1)).toThrow(/too many/);
  });
});
