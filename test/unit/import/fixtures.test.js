import { describe, expect, test } from "vitest";
import { readCharacters } from "../../../module/import/index.ts";
import { fixture, FIXTURES, read } from "./read.js";

const EXPECTED = {
  "wrapped.txt": [
    "Marsh Hound: str 12, con 14, siz 9, dex 15, int 6, pow 8, cha 0, Athletics 58, Endurance 54, Evade 47, Perception 66, Swim 60, +Track 71, style Pack Hunter 62",
    "Toll Keeper: str 11, con 10, siz 13, dex 10, int 14, pow 12, cha 9, +Commerce 55, First Aid 38, Insight 61, +Lore (Roads) 66, +Lore (Coin, Weights) 41, Willpower 49, passion Loyalty (the Bridge Guild) 70, passion Hate (Smugglers) 55, style Gate Watch 58, style Crossbow 44",
  ],
  "table.md": [
    "Cliff Drake: str 31, con 28, siz 44, dex 17, int 12, pow 15, cha 0, Athletics 74, Brawn 124, Endurance 88, +Fly 85, Perception 70, Willpower 63, style Stoop and Rend 88, style Hot Breath 60",
  ],
  "generator.json": [
    "Reed Witch 1: str 8, con 11, siz 10, dex 13, int 15, pow 17, cha 12, Customs 70, Evade 41, +Magic 64, +Language (Fen Cant) 52, passion Hate (Eel Trappers) 61, style Reed Knife 39",
    "Wisp: int 7, pow 14, cha 9, Willpower 64, Stealth 5",
  ],
  "community-actor.json": [
    "Orsa Ropewright: str 13, con 11, siz 12, dex 13, int 14, pow 10, cha 12, Athletics 46, Customs 68, +Craft (Rope) 53, style Dock Brawler 61, passion Love (Family) 62",
  ],
  "proficiencies.txt": [
    "Pell the Courier: agility 16, stamina 14, Walking #3, Climbing #5, Balancing #2, Crossbow #1, Intimidation #9",
  ],
  "rulebook.txt": [
    "Brine Stalker: str 16, con 11, siz 19, dex 15, int 9, pow 7, Athletics 61, Endurance 52, Perception 58, +Camouflage 70, Willpower 44, +Magic 35, style Pan Lurker 66",
    "Salt Guard 2: str 13, con 12, siz 14, dex 11, int 10, pow 9, cha 8, Brawn 47, Evade 33, passion Loyalty (the Pans) 60",
    "? Beasts of the Salt Road",
    "? 112",
    "? Page 113",
    "? Stealth 40-60%",
  ],
  "roster.md": [
    "Lookout: str 9, con 10, siz 11, dex 15, int 12, pow 10, cha 8, Evade 55",
    "Door Man: str 16, con 14, siz 17, dex 9, int 9, pow 8, cha 7, Evade 25",
    "Lamp Trimmer: str 8, con 9, Perception 64, +Craft (Wicks) 71, +Magic 48, Sing 40, Swim 22",
    "? The night shift",
  ],
};

const RESPELLINGS = {
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  indentation: (text) => text.replace(/^/gm, "    "),
  "trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "lower case": (text) => text.toLowerCase(),
  "upper case": (text) => text.toUpperCase().replaceAll("NULL", "null"),
  "a code fence": (text) => `\`\`\`\n${text}\n\`\`\``,
};

const lower = (lines) => lines.map((line) => line.toLowerCase());
const named = (lines) => lines.filter((line) => !line.startsWith("?"));

describe.each(FIXTURES)("%s", (name) => {
  test("gives every rating", () => expect(read(fixture(name))).toEqual(EXPECTED[name]));

  test.each(Object.keys(RESPELLINGS))("gives the same with %s", (way) => {
    expect(lower(read(RESPELLINGS[way](fixture(name))))).toEqual(lower(EXPECTED[name]));
  });

  test.each(FIXTURES)("mixes with %s", (other) => {
    expect(named(read(`${fixture(name)}\n${fixture(other)}`))).toEqual(named([...EXPECTED[name], ...EXPECTED[other]]));
  });
});

test.each(["wrapped.txt", "table.md", "proficiencies.txt"])(
  "%s gives the same with tabs, blank lines or a title",
  (name) => {
    expect(read(fixture(name).replaceAll(" ", "\t"))).toEqual(EXPECTED[name]);
    expect(read(fixture(name).replaceAll("\n", "\n\n"))).toEqual(EXPECTED[name]);
    expect(read(fixture(name).replaceAll("\n\n", "\n"))).toEqual(EXPECTED[name]);
    expect(read(`Fen Bestiary\n${fixture(name)}`)).toEqual([...EXPECTED[name], "? Fen Bestiary"]);
  },
);

test("a stat block gives the same at any column width", () => {
  const lines = fixture("wrapped.txt").replace(/\n(?=54%|Aid|Weights)/g, " ");
  for (let width = 14; width < 100; width++) {
    const wrapped = lines.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, "gm"), "$1\n");
    expect(read(wrapped), wrapped).toEqual(EXPECTED["wrapped.txt"]);
  }
});

test("what has no field is kept as notes, spells and weapons", () => {
  const [witch] = readCharacters(fixture("generator.json")).characters;
  expect(witch.spells).toEqual(["Befuddle", "Chill"]);
  expect(witch.notes).toEqual(
    expect.arrayContaining(["Features: Quirk: Hums while hiding", "Hit Locations: Head, range 19-20, hp 5, ap 0"]),
  );
  expect(witch.skills.at(-1)).toEqual({ name: "Reed Knife", kind: "combatStyle", rating: 39, weapons: "Knife" });

  const [stalker] = readCharacters(fixture("rulebook.txt")).characters;
  expect(stalker.notes).toEqual(
    expect.arrayContaining([
      "Damage Modifier +1d4",
      "Armour Crusted hide",
      "19–20 Head 2/6",
      "Beak M L 1d6+1d4 As for Head",
    ]),
  );
  expect(stalker.description).toBe("A lean hunter that wades between the drying pans.");
  expect(stalker.skills.at(-1).weapons).toBe("Beak, Two-Handed Kick");

  expect(readCharacters(fixture("roster.md")).characters[2].spells).toEqual(["Ignite", "Extinguish"]);
  expect(readCharacters(fixture("table.md")).characters[0].notes).toEqual([
    "Action Points: 3",
    "Abilities: Flying, Night Sight",
  ]);
  expect(readCharacters(fixture("community-actor.json")).characters[0].notes).toEqual([
    "Marlinspike (melee-weapon, damage 1d4)",
    "Tracked Stats: luckPoints value 1, experienceRolls value 2",
  ]);
});
