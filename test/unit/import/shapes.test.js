import { expect, test } from "vitest";
import { readCharacters } from "../../../module/import/index.ts";
import { fixture, read } from "./read.js";

const EXPECTED = {
  "german-columns.txt": [
    "Moorhexe: str 8, con 10, siz 9, dex 12, int 16, pow 17, cha 11, Perception 66, +Lore (Kräuter) 81",
    "Torfstecher: str 14, con 13, siz 15, dex 10, int 9, pow 8, cha 9, Athletics 48, Combat Style 45",
    "Irrlicht: siz 1, dex 20, int 7, pow 14, Perception 70",
  ],
  "german-labels.txt": [
    "Hauptmann Brück: str 14, con 13, siz 15, dex 11, int 12, pow 10, cha 13, Athletics 50, Evade 35, Ride (Pferd) 60, Ride (Kamel) 20, +Lore (Taktik) 55, +Language (Elfisch) 30, style Stadtwache 65, Climbing #3",
  ],
  "german-pdf.txt": [
    "Grubenschrat: str 16, con 11, siz 13, dex 11, int 10, pow 11, cha 4, Athletics 47, Endurance 52, Evade 40, Stealth 61, Perception 55, Willpower 42, Unarmed 50, passion Hate (Bergleute) 70, style Stollenkämpfer 57",
    "? 112",
    "? Kreaturen der Tiefe",
  ],
  "german-sheet.csv": [
    "Änne Böttcher: str 9, con 12, siz 11, dex 10, int 13, pow 11, cha 15, Evade 25, Perception 58",
    "Jörg: str 14, con 13, siz 14, dex 9, int 8, pow 9, cha 7, Evade 31, Perception 34",
    "? Summe | 23 | 25 | 25 | 19 | 21 | 20 | 22 | 56 | 92 | 123",
  ],
  "german.json": [
    "Waldläufer: str 12, con 13, siz 11, dex 15, int 13, pow 10, cha 9, Stealth 64, +Track 71, style Jäger 58",
  ],
  "named-total.csv": [
    "A: str 10, con 11, Evade 30, +Morale 40, +Loot chance 25",
    "B: str 12, con 13, Evade 35, +Morale 60, +Loot chance 10",
    "? Party total | 22 | 24 | 65",
  ],
  "nested-maps.json": [
    "Ferry Witch: str 9, con 11, siz 10, dex 13, int 16, pow 17, cha 12, Evade 35, First Aid 48, Native Tongue 70, +Lore (Rivers) 66, +Lore (Herbs) 51, passion Hate (Toll Keepers) 60",
    '? Ferry Witch: combat {"Pole Fighter":44}',
  ],
  "other-actor.json": [
    "Tunnel Rat: str 7, con 9, siz 4, dex 16, int 5, pow 6, style Gnawing 41, Evade 55, Stealth 61",
    '? Tunnel Rat: Endurance {"base":18,"experience":22}',
  ],
  "page-feet.txt": [
    "SALT MERCHANT: str 10, con 11, siz 14, dex 9, int 15, pow 12, cha 14, +Commerce 78, Customs 70, Deceit 55, Influence 62, Insight 58, +Lore (Salt Pans) 64, Perception 41, Willpower 50, style Self Defence 35",
    "? THE COAST ROAD 43",
    "? 44 CHAPTER THREE",
    "? © 2019 Lantern Press",
    "? 45",
  ],
  "remarks-column.csv": ["Young: str 10, con 9, Evade 50", "Adult: str 20, con 14, Evade 30", "? grows fast"],
  "scores-beside-body.txt": [
    "Bog Raider 1: str 12, con 11, siz 14, dex 13, int 10, pow 9, cha 8, Athletics 45, Brawn 50, Evade 36, style Bog Warrior 61",
  ],
  "spanish-panels.txt": [
    "Lobo de las nieves: str 13, con 14, siz 10, dex 14, int 14, pow 11, Endurance 68, Athletics 67, Evade 58, Perception 65, +Track 68, Stealth 68, style Cazador en manada 67",
  ],
  "stacked-body.txt": ["Fen Stalker: str 14, con 12, siz 16, dex 15, int 6, pow 9, Athletics 55, Stealth 70"],
  "stacked-scores.txt": ["Stone Carver: str 14, con 12, siz 13, dex 9, int 10, pow 8, cha 7, +Craft (Stone) 70"],
  "stacked-short.txt": ["Stone Carver: +Craft (Stone) 70", "? STR", "? CON", "? SIZ", "? 14", "? 12"],
  "stacked-weapons.txt": [
    "Pikeman: str 12, con 11, siz 12, dex 10, int 9, pow 9, cha 8, style Levy 50",
    "Archer: str 10, con 11, siz 10, dex 15, int 9, pow 9, cha 8, First Aid 38, Perception 55, +Lore (Old Roads) 40, Locale 66, Stealth 40, Swim 30",
    "? 112",
    "? 113",
    "? 114",
    "? Town Encounters",
    "? A Buyer (Order #1234567)",
    "? Chapter 4: Folk of the Town",
    "? 115",
  ],
  "summed-columns.txt": [
    "Scribe: str 8, con 9, siz 10, dex 12, int 16, pow 12, cha 11, Athletics 25, +Literacy 80, Perception 55",
  ],
};

test.each(Object.entries(EXPECTED))("%s", (name, expected) => {
  expect(read(fixture(`shapes/${name}`))).toEqual(expected);
});

const first = (text) => readCharacters(text).characters[0];

test.each([
  ["german-pdf.txt", 2, 7, { name: "Kopf", from: 19, to: 20, armour: 1, max: 5 }],
  ["stacked-body.txt", 3, 3, { name: "Head", from: 13, to: 20, armour: 2, max: 6 }],
  ["scores-beside-body.txt", 2, 7, { name: "Head", from: 19, to: 20, armour: 3, max: 5 }],
])("%s gives its figures and its body", (name, actionPoints, count, head) => {
  const character = first(fixture(`shapes/${name}`));
  expect(character).toMatchObject({ actionPoints, damageModifier: "+1d2" });
  expect([character.locations.length, character.locations.at(-1)]).toEqual([count, head]);
});

test.each([
  [fixture("shapes/stacked-weapons.txt"), ["Pike 1d10+2", "Dagger 1d4+1"]],
  [fixture("shapes/german.json"), ["Kurzbogen 1d6"]],
  [fixture("shapes/nested-maps.json"), ["Pole 1d8"]],
  [fixture("shapes/other-actor.json"), ["Bite 1d3"]],
  ["Rat\nCombat Skill 38% - Bite (1d3), Claw (1d2)", ["Bite 1d3", "Claw 1d2"]],
  ["Thug\nCombat Style: Brigand (Sword 1d8, Shield) 50%", ["Sword 1d8"]],
])("weapons %#", (text, expected) => {
  expect(first(text).weapons.map(({ name, damage }) => `${name} ${damage}`)).toEqual(expected);
});

test("a translated Damage Modifier is added once", () => {
  expect(first("Bär\nAngriffe: Biss 50%, 1W8+SB").weapons).toMatchObject([{ damage: "1d8", takesModifier: true }]);
});

test("a row of a body that cannot be read is listed", () => {
  expect(read("Rat\nSTR 2\n1d20 Location AP HP\n1-20 Body 4")).toEqual(["Rat: str 2", "? 1-20 Body 4"]);
});

test("a spreadsheet's empty rows and its separator line say nothing", () => {
  expect(read("sep=;\nName;STR;CON\n;;\nAsh;1;2\n;;")).toEqual(["Ash: str 1, con 2"]);
});

test("broken JSON is shown where it breaks", () => {
  expect(() => readCharacters('{"name": "Rat", "stats": {"STR": 2,\n}}')).toThrow('"STR": 2, }');
});
