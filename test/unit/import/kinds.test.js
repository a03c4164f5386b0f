import { describe, expect, test } from "vitest";
import { readCharacters, writeStatBlock } from "../../../module/import/index.ts";
import { storedCharacter } from "../../../module/import/json/export.ts";
import { documentsOf } from "../../../tools/documents.js";
import { fixture, KINDS, read } from "./read.js";

const EXPECTED = {
  "empty-cell.txt": [
    "Ferryman: str 12, dex 10, Boating 70, Perception 40",
    "Eel: str 6, dex 16, Swim 90",
    "Heron: str 5, dex 14, Swim 30, Perception 75",
  ],
  "extra-columns.txt": ["Pikeman: str 13, con 12, siz 13, dex 10, int 9, pow 9, cha 8, Combat Style 58"],
  "generator-page.txt": [
    "Salt Raider 1: str 14, con 12, siz 13, dex 11, int 10, pow 9, cha 8, Athletics 51, Endurance 48, Perception 39, style Wrecker 63",
    "Salt Raider 2: str 10, con 11, siz 11, dex 14, int 12, pow 10, cha 9, Athletics 44, Endurance 41, Perception 57, style Wrecker 55",
  ],
  "maps.json": ["Bell Ringer: str 15, con 12, siz 14, dex 9, int 10, pow 11, cha 8, Brawn 64, Perception 31"],
  "other-system.json": [
    "Pit Mule: str 21, con 15, siz 24, dex 11, int 6, pow 7, cha 0, Endurance 77, style Stubborn Kick 43",
  ],
  "page-break.txt": [
    "Lamplighter: str 9, con 10, siz 11, dex 13, int 12, pow 11, cha 10, Athletics 41, Locale 66, Perception 58",
    "? 87",
    "? Town Encounters",
  ],
  "prose-first.txt": ["RIVER TROLL: str 24, con 18, siz 26, dex 8, int 7, pow 9, cha 4, Brawn 85, Swim 70"],
  "rating-first.md": [
    "Cellar Weasel (Rank ½): str 6, con 10, siz 5, dex 17, int 12, pow 8, Athletics 61, Evade 66, Stealth 72, style Teeth & Claws 47",
  ],
  "side-by-side.txt": [
    "Reef Pilot: str 14, con 12, siz 13, dex 11, int 10, pow 9, cha 8, Athletics 51, Boating 74, Influence 40, style Deck Brawl 63",
  ],
  "spanish.md": [
    "Jabalí del Páramo: str 17, con 16, siz 15, dex 10, int 6, pow 8, cha 0, Athletics 54, Endurance 71, Perception 46, style Embestida 59",
    "Garza Gris: str 4, con 7, siz 5, dex 15, int 5, pow 7, cha 0, Perception 78, Stealth 62",
  ],
  "spreadsheet.csv": [
    "Cooper: str 11, con 12, siz 13, dex 10, int 11, pow 9, cha 10, Athletics 45",
    "Thatcher: str 12, con 11, siz 12, dex 13, int 10, pow 10, cha 11, Athletics 52",
    "? Total | 23 | 23 | 25 | 23 | 21 | 19 | 21 | 97",
  ],
  "style-first.txt": [
    "Badger: str 8, con 14, siz 5, dex 11, int 5, pow 9, cha 0, Endurance 70",
    "Wolverine: str 12, con 16, siz 8, dex 13, int 6, pow 10, cha 0, style Savage 60, Endurance 80",
  ],
  "two-of-one.txt": [
    "Drover: str 12, con 13, siz 12, dex 11, int 10, pow 9, cha 10, Ride (Horse) 75, Ride (Camel) 35, Locale 50",
  ],
  "wide-table.md": [
    "Moor Pony: str 23, con 13, siz 24, dex 10, pow 11, style Kick 30, +Dodge 35, +Listen 45",
    "Rook: str 2, con 7, siz 2, dex 20, pow 7, style Peck 40, +Dodge 70, +Spot 85",
    "? Moor Pony: Hill breeds are sturdier (CON +2, Climb 40%).",
    "? Rook: A flock fights as one bird (+10% to attack, Spot 95%).",
  ],
};

const charactersIn = (name) => readCharacters(fixture(`kinds/${name}`)).characters;
const withoutNotes = (character) => ({ ...character, notes: [] });
const writtenAndRead = (character) => readCharacters(writeStatBlock(character));

describe.each(KINDS.map((path) => path.replace("kinds/", "")))("%s", (name) => {
  test("gives every rating, whatever its line ends", () => {
    const text = fixture(`kinds/${name}`);
    expect(read(text)).toEqual(EXPECTED[name]);
    expect(read(`\ufeff${text.replaceAll("\n", "\r\n")}`)).toEqual(EXPECTED[name]);
  });

  test("gives the same characters before any other kind", () => {
    const named = (lines) => lines.filter((line) => !line.startsWith("?"));
    for (const [other, expected] of Object.entries(EXPECTED)) {
      const text = `${fixture(`kinds/${name}`)}\n${fixture(`kinds/${other}`)}`;
      expect(named(read(text))).toEqual(named([...EXPECTED[name], ...expected]));
    }
  });

  test("is written as stat blocks that read back the same", () => {
    for (const character of charactersIn(name))
      expect(writtenAndRead(character).characters.map(withoutNotes)).toEqual([withoutNotes(character)]);
  });
});

test("columns that are no skills, cells of two lines and prose are kept", () => {
  expect(charactersIn("extra-columns.txt")[0].notes).toEqual(["Gold: 12", "Age: 31"]);
  expect(charactersIn("spreadsheet.csv")[0].notes).toEqual(["Owes the miller. Limps."]);
  expect(charactersIn("prose-first.txt")[0].description).toBe(
    "These sullen brutes lurk under fords and old bridges, and take a toll in sheep.",
  );
});

test("bodies and figures are read, also from tables that stand side by side", () => {
  const [pilot] = charactersIn("side-by-side.txt");
  expect(pilot).toMatchObject({ actionPoints: 3, damageModifier: "+1d2", move: 6 });
  expect(pilot.locations.at(-1)).toEqual({ name: "Head", from: 19, to: 20, armour: 2, max: 5 });
  const bodies = [pilot, ...charactersIn("generator-page.txt")].map(({ locations }) => locations.length);
  expect(bodies).toEqual([7, 7, 7]);
});

test.each([
  ["3", 3],
  ["1 pt. hide", 1],
  ["2 points on chest and head", undefined],
  ["None (may wear mail)", undefined],
])("armour of %s is %s all over", (armour, points) => {
  const [{ naturalArmour, gear }] = readCharacters(`Ash\nSTR 12\nArmour: ${armour}`).characters;
  expect([naturalArmour, gear]).toEqual([points, undefined]);
});

describe("damage is counted once", () => {
  /** Each weapon with its own dice, and a + if the Damage Modifier is added to them. */
  const armsOf = (characters) =>
    characters.flatMap(({ weapons }) =>
      weapons.map(({ name, damage, takesModifier = true, size }) =>
        [name, damage, takesModifier && "+", size].filter(Boolean).join(" "),
      ),
    );

  test.each([
    ["kinds/generator-page.txt", "Boarding axe 1d6+1 + medium", "Sling 1d8 large", "Gaff 1d10 + large"],
    ["kinds/rating-first.md", "Teeth 1d6 + small", "Claws 1d3 + small"],
    ["kinds/wide-table.md", "Kick 1d6 +", "Peck 1d2"],
    ["community-actor.json", "Marlinspike 1d4 +"],
  ])("%s", (name, ...expected) => expect(armsOf(readCharacters(fixture(name)).characters)).toEqual(expected));

  test.each([
    ["STR 14, SIZ 13\nWeapons: Axe 1d6+1+1d2", "Axe 1d6+1 +"],
    ["STR 14, SIZ 13\nWeapons: Axe 1d6+1", "Axe 1d6+1 +"],
    ["STR 14\nWeapons: Axe 1d6+1d4", "Axe 1d6+1d4"],
    ["STR 14\nDamage Modifier +1d6\nWeapons: Axe 1d6+1d6", "Axe 1d6 +"],
  ])("%j", (text, expected) => expect(armsOf(readCharacters(`Ash\n${text}`).characters)).toEqual([expected]));
});

test.each([
  `FUE 17, TAM 15, POD 8\nPuntos de Acción: 3\nHabilidades: Atletismo 54%, Rastrear 30%
   Estilo de Combate: Rush 59%\nArma | Tamaño | Daño\nMordisco | G | 1d6+1d4\n1d20 | Localización | PA/PV\n1-20 | Cabeza | 1/5`,
  `FOR 17, TAI 15, POU 8\nPoints d’action : 3\nCompétences : Athlétisme 54 %, Pistage 30 %
   Style de combat : Rush 59 %\nArme | Taille | Dégâts\nMorsure | Grande | 1d6+1d4\n1d20 | Emplacement | PA/PV\n1-20 | Tête | 1/5`,
  `STÄ 17, GRÖ 15, MAN 8\nAktionspunkte: 3\nFertigkeiten: Athletik 54%, Spurenlesen 30%
   Kampfstil: Rush 59%\nWaffe | Größe | Schaden\nBiss | G | 1W6+1W4\n1W20 | Trefferzone | RP/TP\n1-20 | Kopf | 1/5`,
  `FOR 17, TAG 15, POT 8\nPunti Azione: 3\nAbilità: Atletica 54%, Seguire Tracce 30%
   Stile di Combattimento: Rush 59%\nArma | Taglia | Danno\nMorso | G | 1d6+1d4\n1d20 | Locazione | PA/PF\n1-20 | Testa | 1/5`,
])("a translated stat block means the same: %#", (text) => {
  expect(read(`Ash\n${text}`)).toEqual(["Ash: str 17, siz 15, pow 8, Athletics 54, +Track 30, style Rush 59"]);
  expect(readCharacters(`Ash\n${text}`).characters[0]).toMatchObject({
    actionPoints: 3,
    weapons: [{ damage: "1d6", size: "large" }],
    locations: [{ from: 1, to: 20, armour: 1, max: 5 }],
  });
});

test("each ready actor reads the same from its export and from its stat block", () => {
  for (const actor of ["creatures", "people", "characters"].flatMap((pack) => documentsOf(pack))) {
    const character = storedCharacter(actor, "actor");
    expect(readCharacters(JSON.stringify(actor))).toEqual({ characters: [character], unread: [] });
    const { characters, unread } = writtenAndRead(character);
    expect([characters.map(withoutNotes), unread]).toEqual([[withoutNotes(character)], []]);
  }
});
