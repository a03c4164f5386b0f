import { describe, expect, test } from "vitest";
import { read } from "./read.js";

/** Each case is what follows the name Ash, then what Ash has, then what is unread. */
function cases(table) {
  test.each(table)("%j", (text, expected, ...unread) => {
    expect(read(`Ash\n${text}`)).toEqual([`Ash: ${expected}`, ...unread.map((each) => `? ${each}`)]);
  });
}

describe("scores", () =>
  cases([
    ["STR=12; Con - 9 / SIZ. 10 DEX11", "str 12, con 9, siz 10, dex 11"],
    ["STR\n12\nCON\n9", "str 12, con 9"],
    ["STR\tCON\tSIZ\n12\t9\t10", "str 12, con 9, siz 10"],
    ["STR, CON, SIZ\n12, 9, 10", "str 12, con 9, siz 10"],
    ["Characteristics STR CON SIZ\n\n3d6 (11) 9 10", "str 11, con 9, siz 10"],
    ["| STR | 12 |\n|---|---|\n| CON | 9 |", "str 12, con 9"],
    ["| Characteristic | Dice | Average |\n| STR | 2d6+6 | 13 |", "str 13"],
    ["STR —, CON —, INT 7, POW 14, CHA 9", "int 7, pow 14, cha 9", "STR —, CON"],
    ["Strength 12, Constitution 9, Size 10", "str 12, con 9, siz 10"],
    ["Strength 12, Agility 9", "strength 12, agility 9"],
    ["Agility Stamina\n16 14", "agility 16, stamina 14"],
    ["Attributes: Grit 12, Second Sight 3, Agility 9", "grit 12, second sight 3, agility 9"],
    ["Attributes: STR 12, CON 9", "str 12, con 9"],
    [
      "STR 12, CON 3d6, SIZ 10-12, DEX -1, INT 9.5, POW 1000",
      "str 12",
      "CON 3d6",
      "SIZ 10-12",
      "DEX -1",
      "INT 9.5",
      "POW 1000",
    ],
    ["STR 12\nSTR 12\nSTR 14", "str 12", "STR 14"],
    ["STR 12\nIts touch drains POW 2 from the victim.", "str 12", "Its touch drains POW 2 from the victim."],
    ["STR 12 CON 9 Skills: Evade 40% Combat Style: Club 30%", "str 12, con 9, Evade 40, style Club 30"],
  ]));

describe("skills", () =>
  cases([
    ["Evade 40%, Fly 30%", "Evade 40, +Fly 30"],
    ["Skills\nEvade: 40\nFly: 30\nSwim .... 20 %", "Evade 40, +Fly 30, Swim 20"],
    ["Skills: Evade 40% Fly 30% Lore (Bees)20%.", "Evade 40, +Fly 30, +Lore (Bees) 20"],
    ["Skills: Evade 40 Swim 30 • Ride - 20", "Evade 40, Swim 30, Ride 20"],
    ["Skills: Courtecy 40%, firstaid 30%, Lang: Elvish 20%", "+Courtesy 40, First Aid 30, +Language (Elvish) 20"],
    [
      "Skills: Lore (Cults (Old), Gods) 40%, Native Tongue (Fen) 0%",
      "+Lore (Cults (Old), Gods) 40, Native Tongue (Fen) 0",
    ],
    ["Skills: Lore (Bees 40%, Craft (Wax) 30%", "+Lore (Bees) 40, +Craft (Wax) 30"],
    ["Skills: Evade 40%,\nPassion: Envy (Kin) 50%, Fly 30%", "Evade 40, passion Envy (Kin) 50, +Fly 30"],
    ["Skills: Hate Wasps 40%, Combat Style (Smoke) 30%, Swim 20%", "passion Hate (Wasps) 40, style Smoke 30, Swim 20"],
    ["Skills: Evade 40%\nLanguages: Elvish 30%", "Evade 40, +Language (Elvish) 30"],
    ["Combat Style 45%", "Combat Style 45"],
    ["Combat Style: 45%", "Combat Style 45"],
    ["Combat Styles:\nClub 45%\n2H Axe 30%\nEvade 20%", "style Club 45, style 2H Axe 30, Evade 20"],
    ["Combat Style: Drill (Pike) 45% - Formation Fighting", "style Drill 45"],
    ["Passions:\nHonour 45%\nLove (Kin) 30%\nEnvy 20%", "passion Honour 45, passion Love (Kin) 30, passion Envy 20"],
    ["Magic | 78% (Befuddle, Chill)", "+Magic 78"],
    ["Skills: Swim 40% (60% in rivers)", "Swim 40", "Swim: (60% in rivers)"],
    ["Skills: Evade 40%, Evade 40%, evade 50%", "Evade 40", "evade 50%"],
    ["Skills: Evade 40%, Swim, Ride high", "Evade 40", "Swim", "Ride high"],
    ["Skills: Evade 40%\nNotes: its venom has\nPotency 60%", "Evade 40"],
    ["Skills: Evade 40%\nTreasure 30", "Evade 40", "Treasure 30"],
    ["Combat Style: Club 40%\nWeapon\tSize\tDamage\tAP/HP\nClub\tM\t1d6+1\t4/4\nHead 2/6", "style Club 40"],
    ["COMBAT STYLE: CLUB 40%\n\nWEAPON DETAILS\n\n| SPEAR | M | 1D8+1 | 4/5 | IMPALE |", "style CLUB 40"],
    ["Skills: Evade 40%\nRegenerates 10% each round", "Evade 40", "Regenerates 10% each round"],
    ["\u001b[32mSkills: Evade 40%\u001b[0m\0", "Evade 40"],
    ["Bite 30% 1d3; Stealth 70%", "style Bite 30, Stealth 70"],
    ["Skills: Evade 40%, Fly POW×3%", "Evade 40", "Fly POW×3%"],
    ["Skills: constructor 40%, toString 30%", "+constructor 40, +toString 30"],
  ]));

test.each([
  "40-60%",
  "40–60%",
  "40%-60%",
  "40% to 60%",
  "40 or 60",
  "4.5%",
  "4,5%",
  "1,200%",
  "-5%",
  "−5",
  "+20%",
  "10000%",
  "1e3",
  "2d10",
  "STR+DEX+20%",
  "24 46%",
  "40/60",
])("Swim %s is listed, not guessed", (value) =>
  expect(read(`Ash\nSkills: Evade 40%, Swim ${value}, Ride 9%`)).toEqual(["Ash: Evade 40, Ride 9", `? Swim ${value}`]),
);

describe("proficiencies", () =>
  cases([
    ["Walking III(5); Climbing v / 8, Rope Use 2 + 3", "Walking #3, Climbing #5, Rope Use #2"],
    ["Crossbow 1\nWalking 3+2\nSword 2", "Crossbow #1, Walking #3, Sword #2"],
    ["Proficiencies: Lore (Bees) IV (+6), Sword 2, Bow –, Axe XL", "Lore (Bees) #4, Sword #2, Bow #0, Axe #40"],
    ["Agility 16, Walking III, Presence 3+2, Stealth II/4", "agility 16, Walking #3, Presence #3, Stealth #2"],
    ["Skills: Evade 40%, Walking III (5), Swim 30%", "Evade 40, Swim 30, Walking #3"],
    ["Walking 3+2 Climbing V/8 Bow II (2)", "Walking #3, Climbing #5, Bow #2"],
    ["Walking III, Bow IIX, Axe 1000+1, Walking IV", "Walking #3", "Bow IIX", "Axe 1000+1", "Walking IV"],
    ["Walking III\nHit Points 12", "Walking #3"],
    ["Agility 16, Grit 12", "agility 16", "Grit 12"],
  ]));

test("the world's own attributes are read without a label", () => {
  expect(read("Ash\nGrit 12, Luck (Raw) 9, Size 3", { attributes: ["Grit", "Luck (Raw)", "Size", " "] })).toEqual([
    "Ash: grit 12, luck (raw) 9, size 3",
  ]);
});

describe("names", () => {
  test.each([
    "Guard 2",
    "Henry VIII",
    "Armour Golem",
    "Passion Flower",
    "Spirit of the Well",
    "Wolf, Dire",
    "Dr. Ash Jr.",
    "Love Cultist",
    "Пёс",
    '<b>Ash</b> & "Co" [[1d6]] @UUID[x]',
    "A".repeat(200),
  ])("%s", (name) => {
    const block = `${name}\nSTR 12, CON 9\nSkills: Evade 40%`;
    const expected = `${name}: str 12, con 9, Evade 40`;
    expect(read(`Title\n\n${block}\n${block}\n\n${block}`)).toEqual([expected, expected, expected, "? Title"]);
  });

  test.each([
    ["STR 1, CON 2, SIZ 3\nSTR 4, CON 5, SIZ 6", "Unnamed: str 1, con 2, siz 3", "Unnamed: str 4, con 5, siz 6"],
    [
      "Ash: INT 7, POW 8, CHA 9; Evade 40%\nElm: INT 1, POW 2, CHA 3",
      "Ash: int 7, pow 8, cha 9, Evade 40",
      "Elm: int 1, pow 2, cha 3",
    ],
    ["Ash\nSkills: Evade 40%\nElm\nSkills: Evade 30%", "Ash: Evade 40", "Elm: Evade 30"],
    ["Ash\nWalking III\n\nElm\nWalking II", "Ash: Walking #3", "Elm: Walking #2"],
    ["## Ash\n\n_Large tree_\n\nSTR 12", "Ash: str 12", "? Large tree"],
    ["# Trees\nAsh\nSTR 12", "Ash: str 12", "? Trees"],
    ["Ash\nSkills: Evade 40%\nSTR 12\n\nElm\nSkills: Swim 30%\nSTR 9", "Ash: str 12, Evade 40", "Elm: str 9, Swim 30"],
    ["Ash\nMEG Entry\nCreature Ash\nCharacteristics STR 12", "Ash: str 12", "? MEG Entry"],
    ["Name,STR,CON\nAsh,1,2\nElm,3,4", "Ash: str 1, con 2", "Elm: str 3, con 4"],
    ["STR,Name,CON\n1,Ash,2\n3,Elm,4", "Ash: str 1, con 2", "Elm: str 3, con 4"],
    ["Name;STR;CON\nAsh;1;2\n\n;;\nElm;3;4", "Ash: str 1, con 2", "Elm: str 3, con 4"],
    [
      '"Name","STR","CON"\n"Ash, ""the Bold"", Jr","1","2"\nElm 6",3,4',
      'Ash, "the Bold", Jr: str 1, con 2',
      'Elm 6": str 3, con 4',
    ],
    [
      "| | Ash | Elm |\n|-|-|-|\n| STR | 1 | 2 |\n| Skills | Evade 3% | Fly 4% |",
      "Ash: str 1, Evade 3",
      "Elm: str 2, +Fly 4",
    ],
    ["Fear Demon 1\nSTR 1\n\nFear Demon 2\nSTR 2", "Fear Demon 1: str 1", "Fear Demon 2: str 2"],
    ["Ash\nThese trees are shy, and\nfond of rain. They hide 3\nCopper Kettles\neach.\nSTR 12", "Ash: str 12"],
    ["Tall Ash\nIt grows by the ford.\nAsh Attributes\nSTR 12", "Tall Ash: str 12", "? Ash Attributes"],
    ["Ash\n\nThese trees are shy of folk, and\n\nhide in\n\nwoods.\n\nSTR 12", "Ash: str 12"],
    ["Ash\nSkills: Evade 40%\nWood Folk\n87\n\nElm\nSTR 2", "Ash: Evade 40", "Elm: str 2", "? Wood Folk", "? 87"],
    ["\tAsh\tElm\nSTR\t1\t2\nOak 1\nSTR: 3", "Ash: str 1", "Elm: str 2", "Oak 1: str 3"],
    ["Name: Oak\nName: Ash\nSTR 12", "Ash: str 12", "? Oak"],
    ["Ash\nSTR 12\nSkills: Evade 40%\n\nChapter IV", "Ash: str 12, Evade 40", "? Chapter IV"],
  ])("%j", (text, ...expected) => expect(read(text)).toEqual(expected));
});
