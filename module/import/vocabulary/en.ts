import type { Vocabulary } from "./vocabulary.ts";

export const EN: Vocabulary = {
  scores: `str: STR, Strength; con: CON, Constitution; siz: SIZ, Size; dex: DEX, Dexterity;
    int: INT, INS, Intelligence, Instinct; pow: POW, Power; cha: CHA, Charisma`,
  labels: `name: name, creature, npc, monster, character, character name, creature name;
    characteristics: characteristics, characteristic, chars, stats, stat, statistics, scores;
    attributes: attributes, attribute, derived attributes;
    skills: skills, skill, standard skills, professional skills, magic skills, magical skills, other skills,
      common skills, basic skills, advanced skills;
    group: physical, social, mental, manipulation, communication, resistances, standard, professional, magical,
      physical skills, social skills, mental skills, knowledge skills;
    languages: languages;
    combatStyle: combat style, combat styles, combat style & weapons, combat styles & weapons,
      combat style and weapons, combat styles and weapons, combat skill, combat skills, fighting style, styles;
    passion: passion, passions; proficiencies: proficiency, proficiencies;
    spells: spells, folk spells, folk magic spells, theism spells, theism spells/miracles, sorcery spells,
      mysticism spells, known spells, spells known, spells/miracles, miracles, mystic talents;
    magic: magic, folk magic;
    traits: abilities, special abilities, creature abilities, traits;
    weapons: weapon, weapons, weapon details, melee weapons, ranged weapons, natural weapons, attack, attacks,
      attack and damage;
    locations: hit location, hit locations, locations, hit locations & armour, hit locations & armor,
      hit locations and armour, hit locations and armor;
    armour: armour, armor, natural armour, natural armor; gear: equipment, gear; description: description;
    actionPoints: action points, actions, combat actions;
    damageModifier: damage modifier, damage mod, damage bonus, dmg mod, DM, DB;
    move: move, movement, move rate, movement rate, MOV; healingRate: healing rate; health: health;
    note: note, notes, special, features, powers, tactics, alignment, age, cult, cults, cult rank, magic points,
      hit points, HP, luck points, prana points, power points, initiative, initiative bonus, strike rank,
      spirit damage, intensity, maximum intensity, maximum shaping, devotional pool, armour penalty, armor penalty,
      experience modifier, gold, money, XP, height, weight, spirits`,
  columns: `name: name, weapon, weapons, attack, attacks; location: location, hit location, locations;
    faces: 1d20, d20, roll; size: size, force, size/force; reach: reach, reach/range; range: range;
    damage: damage, dmg; points: AP/HP, armour/HP, armor/HP; reversedPoints: HP/AP;
    armour: AP, armour, armor, armour points, armor points; hitPoints: HP, hit points, max, max HP;
    effects: effects, special, special effects, combat effects, notes; rating: skill, chance, rating;
    kind: kind, type, category; takesModifier: modifier, add damage modifier, damage modifier, damage mod applies,
      takes modifier;
    hands: hands; load: load; magazine: magazine; ammunition: ammunition; impaleSize: impale size; wards: wards;
    venom: venom; proficiency: proficiency; traits: traits; family: family; isStowed: stowed, is stowed;
    price: price; weight: weight;
    quantity: quantity; key: key; style: style; covers: covers; isWorn: worn, is worn; isFixed: fixed, is fixed`,
  terms: `none: none, n/a, nil; total: total, totals, sum, subtotal, grand total, mean;
    part: base, basic, bonus, training, trained, culture, career, experience, misc;
    average: average, averages, avg, typical; dice: dice, roll, rolls, formula, min, max, minimum, maximum;
    value: value, score, rating, level, percent, percentage, chance; asLocation: as; range: range;
    twoHanded: 2H, two handed, two-handed; warding: passive, passively, warding; yes: yes, true; no: no, false`,
  sizes: `small: S, T, small, tiny; medium: M, medium; large: L, large; huge: H, huge;
    enormous: E, C, enormous, colossal`,
  places: `right: right, R; left: left, L; front: front, fore; middle: middle, mid; rear: rear, hind;
    head: head; chest: chest, torso; body: body; thorax: thorax; forequarters: forequarters, forequarter;
    abdomen: abdomen, belly; hindquarters: hindquarters, hindquarter; arm: arm; leg: leg, foreleg, hindleg;
    tail: tail; wing: wing; fin: fin; tentacle: tentacle`,
  effects: `cutting: bleed, bleeding, cutting; impaling: impale, impaling;
    bludgeoning: bash, stun location, crushing, bludgeoning;
    sundering: sunder, sundering; entangling: entangle, entangling`,
  skills: `Athletics: athletic; Boating; Brawn; Combat Style; Conceal; Customs: custom; Dance; Deceit: deciet; Drive;
    Endurance; Evade; First Aid; Influence; Insight; Locale; Native Tongue: native language, native tounge;
    Perception; Ride: riding; Sing; Stealth; Swim: swimming; Unarmed: unarmed combat; Willpower;
    Acrobatics; Acting; Art; Astrogation; Binding; Bureaucracy: beaurocracy; Commerce; Comms; Computers;
    Courtesy: courtecy; Craft; Culture; Demolitions; Devotion; Disguise; Electronics; Engineering; Exhort; Fly;
    Forgery; Gambling; Healing; Invocation; Language: lang, languages; Literacy; Lockpicking; Lore;
    Magic: folk magic; Mechanisms; Meditation; Musicianship; Mysticism; Navigation: navigate; Oratory; Pilot;
    Politics; Research; Science; Seamanship; Seduction; Sensors; Shaping; Sleight: sleight of hand; Streetwise;
    Survival; Teach; Track: tracking; Trance`,
  passions: `Desire; Despise; Destroy; Distrust; Espouse; Fear; Flee; Forswear; Hate; Love; Loyalty; Protect;
    Repudiate; Respect; Seek; Subvert; Torment; Trust; Uphold`,
  traits: `Adhering; Aquatic; Blood Sense; Breathe Flame; Burrower; Camouflaged; Characteristic Drain; Cold-Blooded;
    Dark Sight: dark vision; Death Sense; Disease Immunity; Diving Strike; Earth Sense; Echolocation; Engulfing;
    Flying; Formidable Natural Weapons; Frenzy; Gaze Attack; Grappler; Hold Breath; Immunity; Intimidate; Leaper;
    Life Sense; Magic Sense; Multi-Headed; Multi-Limbed; Night Sight: night vision; Poison Immunity; Regeneration;
    Swimmer; Terrifying; Trample; Undead; Vampiric; Venomous; Wing Buffet`,
  spells: `Alarm; Avert; Befuddle; Bladesharp; Bludgeon; Breath; Calm; Chill; Darkness; Disruption; Extinguish; Find;
    Firearrow; Fireblade; Glue; Heal; Ignite; Ironhide; Knock; Light; Lock; Phantasm; Sleep; Vigor; Witchsight`,
  weapons: `Bite: teeth, jaws, fangs, mandibles, beak, peck; Claw: claws, talon, talons; Tail; Sting;
    Hoof: hooves, hoofs, kick; Gore: horn, horns, tusk, tusks, butt; Tentacle: tentacles; Fist: fists, punch;
    Trample; Axe: battleaxe; Bow: longbow; Short Bow; Club; Dagger: knife; Javelin; Mace; Shield; Shortsword; Sling;
    Spear; Sword`,
};
