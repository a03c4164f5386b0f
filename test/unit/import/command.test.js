import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COMMAND_LIMIT, CommandError, readCommand } from "../../../module/import/command.ts";
import { GRADES } from "../../../module/rules/percentile/grades.ts";
import "../seed.js";

const sides = (text) => readCommand(text).sides.map(({ ability, options }) => ({ ability, ...options }));

describe("a command", () => {
  test.each([
    ["/skill Perception", { ability: "Perception" }],
    ["  /SKILL \t First\u00a0Aid   HARD ", { ability: "First Aid", grade: "hard" }],
    ["/skill Lore (Herbs) formidable blind", { ability: "Lore (Herbs)", grade: "formidable", mode: "blind" }],
    ["/skill Lore(Herbs), Very-Easy, private", { ability: "Lore (Herbs)", grade: "veryEasy", mode: "gm" }],
    ["/skill lore:herbs veryEasy", { ability: "lore:herbs", grade: "veryEasy" }],
    ["/skill Climbing target=15 requires=VIII", { ability: "Climbing", target: "15", requires: "VIII" }],
    ["/skill Climbing TARGET = 15, modifier= -2 gm", { ability: "Climbing", target: "15", modifier: "-2", mode: "gm" }],
    ["/skill Climbing modifier = - 2", { ability: "Climbing", modifier: "-2" }],
    ["/skill Ride cap=Lore (Hard Roads) hard", { ability: "Ride", cap: "Lore (Hard Roads)", grade: "hard" }],
    ["/skill Ride grade=very easy mode=Private", { ability: "Ride", grade: "veryEasy", mode: "gm" }],
    ["/skill Dodging stance=Defense", { ability: "Dodging", stance: "defence" }],
    ["/skill Ride hard hard", { ability: "Ride", grade: "hard" }],
    ["/request Insight secret", { ability: "Insight", secret: "secret" }],
  ])("%j is read", (text, side) => expect(sides(text)).toEqual([side]));

  test.each([
    ["/skill Blind Fighting", "Blind Fighting"],
    ["/skill Hard", "Hard"],
    ['/skill "Drive Hard"', "Drive Hard"],
    ["/skill “Know = Self”", "Know = Self"],
    ["/skill Lore (a=b vs hard)", "Lore (a=b vs hard)"],
    ["/skill Lore (Coin (Old))", "Lore (Coin (Old))"],
    ["/skill Man vs Beast", "Man vs Beast"],
    ["/skill constructor __proto__", "constructor __proto__"],
  ])("%j names an ability, and no option", (text, ability) => expect(sides(text)).toEqual([{ ability }]));

  test("gives each side of a contest its own options", () => {
    expect(sides("/contest Stealth hard VS. Lore (Cats vs Dogs) cap=40 versus Track differential")).toEqual([
      { ability: "Stealth", grade: "hard" },
      { ability: "Lore (Cats vs Dogs)", cap: "40" },
      { ability: "Track", kind: "differential" },
    ]);
  });

  test.each(["", "skill Ride", "/r 1d6", "/skills Ride", "/skill-x Ride", "try /skill Ride", `/w ${"x".repeat(999)}`])(
    "%#: other text is left to Foundry",
    (text) => expect(readCommand(text)).toBeUndefined(),
  );

  test.each([
    ["/skill", "noAbility", ""],
    ["/attack", "noWeapon", ""],
    ["/harm location=head", "noDamage", ""],
    ['/skill ""', "noAbility", ""],
    ["/skill target=15", "noAbility", ""],
    ["/contest Stealth vs", "noAbility", ""],
    ["/skill Ride DC=15", "unknownKey", "dc"],
    ["/skill Ride __proto__=1", "unknownKey", "__proto__"],
    ["/skill Ride cap=", "noValue", "cap"],
    ["/skill Ride cap= target=3", "noValue", "cap"],
    ["/skill Ride hard easy", "twice", "grade"],
    ["/skill Ride blind mode=gm", "twice", "mode"],
    ["/skill ".padEnd(COMMAND_LIMIT + 1, "x"), "tooLong", ""],
  ])("%#: a bad one is refused", (text, reason, detail) => {
    expect(() => readCommand(text)).toThrow(expect.objectContaining({ reason, detail }));
  });
});

describe("under fuzzing", () => {
  test("any text is read or refused", () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...'( ) " “ ” = , - vs hard very easy cap target mode blind Ride 15 __proto__'.split(" "),
        " ",
        "\n",
      ),
      fc.string({ unit: "binary", maxLength: 4 }),
    );
    const pieces = fc.array(piece, { maxLength: 30, size: "max" });
    fc.assert(
      fc.property(
        fc.constantFrom("skill", "request", "contest"),
        pieces,
        fc.constantFrom("", " "),
        (name, rest, gap) => {
          let command;
          try {
            command = readCommand(`/${name} ${rest.join(gap)}`);
          } catch (error) {
            return void expect(error).toBeInstanceOf(CommandError);
          }
          expect(command.name).toBe(name);
          if (name !== "contest") expect(command.sides).toHaveLength(1);
          for (const { ability, options } of command.sides)
            for (const text of [ability, ...Object.values(options)]) expect(text.trim()).not.toBe("");
        },
      ),
      { numRuns: 2000 },
    );
  });

  test("options are read back in any order, letter case and spacing", () => {
    const names = fc.constantFrom("Ride", "First Aid", "Blind Fighting", "Lore (Coin, Weights)", "lore:herbs");
    const number = fc.integer({ min: -20, max: 200 }).map(String);
    const options = fc.record(
      {
        grade: fc.constantFrom(...GRADES),
        mode: fc.constantFrom("public", "gm", "blind", "self"),
        cap: names,
        target: number,
      },
      { requiredKeys: [], noNullPrototype: true },
    );
    fc.assert(
      fc.property(names, options, fc.gen(), (ability, wanted, gen) => {
        const space = (minLength) =>
          gen(fc.string, { unit: fc.constantFrom(" ", "\t", "\u00a0"), minLength, maxLength: 3 });
        const anyCase = (word) => gen(fc.mixedCase, fc.constant(word));
        const written = Object.entries(wanted).map(([key, value]) => {
          const isWord = key === "grade" || key === "mode";
          const label = isWord && gen(fc.boolean) ? "" : `${anyCase(key)}${space(0)}=${space(0)}`;
          return space(1) + label + (isWord ? anyCase(value) : value);
        });
        const shuffled = gen(fc.shuffledSubarray, written, { minLength: written.length });
        expect(sides(`/${anyCase("skill")}${space(1)}${ability}${shuffled.join("")}`)).toEqual([
          { ability, ...wanted },
        ]);
      }),
    );
  });
});
