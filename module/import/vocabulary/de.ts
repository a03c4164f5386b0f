import type { Vocabulary } from "./vocabulary.ts";

export const DE: Vocabulary = {
  scores: `str: ST, STÄ, Stärke; con: KO, KON, Konstitution; siz: GR, GRÖ, Größe, Groesse;
    dex: GE, GES, Geschicklichkeit, Geschick; int: IN, Intelligenz, Instinkt;
    pow: MA, MAN, MAC, KRA, Mana, Macht; cha: CH`,
  labels: `name: Kreatur, Wesen, NSC, Charakter; characteristics: Eigenschaften, Eigenschaft, Charakteristika, Werte;
    attributes: Attribute;
    skills: Fertigkeiten, Fertigkeit, Fähigkeiten, Standardfertigkeiten, Grundfertigkeiten, Berufsfertigkeiten;
    group: körperlich, sozial, geistig; languages: Sprachen; combatStyle: Kampfstil, Kampfstile, Kampffertigkeit;
    passion: Leidenschaft, Leidenschaften; proficiencies: Talente, Kenntnisse; spells: Zauber, Zaubersprüche, Wunder;
    magic: Magie, Volksmagie; traits: Fähigkeiten, besondere Fähigkeiten, Merkmale, Besonderheiten;
    weapons: Waffe, Waffen, Angriff, Angriffe, Waffendetails, Angriff und Schaden;
    locations: Trefferzonen, Trefferzonen & Rüstung, Trefferzonen und Rüstung;
    armour: Rüstung; gear: Ausrüstung; description: Beschreibung; actionPoints: Aktionspunkte, Handlungspunkte;
    damageModifier: Schadensmodifikator, Schadensbonus, Schadensmod; move: Bewegung, Bewegungsrate, Bewegungsweite;
    healingRate: Heilungsrate, Heilrate;
    health: Gesundheit; note: Notiz, Notizen, Anmerkungen, Besonderes, Spezial, Kräfte, Taktik, Gesinnung, Alter, Kult, Magiepunkte,
      Trefferpunkte, Lebenspunkte, Glückspunkte, Initiativebonus`,
  columns: `name: Waffe, Waffen, Angriff; location: Trefferzone, Zone, Körperteil; faces: 1W20, W20;
    size: Größe, Größe/Wucht; reach: Reichweite; damage: Schaden; points: RP/TP, RP/LP, RS/TP; armour: RP, RS;
    hitPoints: TP, LP; effects: Effekte, Besonderes, Spezial`,
  terms: `none: keine, keiner, kein; total: Summe, gesamt; part: Basis, Grundwert, Steigerung;
    average: Durchschnitt, Mittelwert; dice: Würfel, Wurf;
    value: Wert, Stufe; asLocation: wie; range: Reichweite;
    twoHanded: Zweihand, Zweihänder, zweihändig; warding: passiv`,
  sizes: "small: ?K, klein, winzig; medium: mittel; large: ?G, groß; huge: ?R, riesig; enormous: enorm, gewaltig",
  places: `right: rechts, rechter, rechtes, rechte; left: links, linker, linkes, linke; front: vorderes, vorne;
    middle: mittleres; rear: hinteres, hinten; head: Kopf; chest: Brust, Brustkorb; body: Körper, Rumpf;
    forequarters: Vorderleib, Vorderteil; abdomen: Bauch, Unterleib; hindquarters: Hinterleib, Hinterteil;
    leg: Bein, Vorderbein, Hinterbein, Mittelbein; tail: Schwanz; wing: Flügel; fin: Flosse; tentacle: Tentakel`,
  effects: `cutting: Bluten, Blutung; impaling: Aufspießen, Durchbohren; bludgeoning: Schmettern, Betäuben;
    sundering: Spalten; entangling: Verfangen`,
  skills: `Athletics: Athletik; Boating: Bootfahren, Rudern; Brawn: Muskelkraft, Kraftakt, Körperkraft, ?Kraft;
    Combat Style: Kampfstil; Conceal: Verbergen, Verstecken; Customs: Bräuche, Gebräuche, Sitten;
    Dance: Tanzen, Tanz; Deceit: Täuschung, Täuschen; Drive: Fahren, Lenken; Endurance: Ausdauer, Zähigkeit;
    Evade: Ausweichen; First Aid: Erste Hilfe; Influence: Einfluss, Beeinflussen;
    Insight: Einsicht, Menschenkenntnis; Locale: Ortskenntnis, Ortskunde; Native Tongue: Muttersprache;
    Perception: Wahrnehmung; Ride: Reiten; Sing: Singen, Gesang; Stealth: Heimlichkeit, Schleichen;
    Swim: Schwimmen; Unarmed: Waffenlos, Unbewaffnet, Waffenloser Kampf, Raufen; Willpower: Willenskraft;
    Acrobatics: Akrobatik; Acting: Schauspiel, Schauspielerei; Art: Kunst; Bureaucracy: Bürokratie;
    Commerce: Handel; Comms: Kommunikation; Computers: ?Computer; Courtesy: Etikette, Höflichkeit; Craft: Handwerk;
    Culture: Kultur; Demolitions: Sprengen; Disguise: Verkleiden, Verkleidung; Electronics: Elektronik;
    Engineering: Ingenieurwesen; Fly: Fliegen; Forgery: Fälschen, Fälschung; Gambling: Glücksspiel;
    Healing: Heilkunde, Heilen, Heilung; Language: Sprache; Literacy: Lesen und Schreiben;
    Lockpicking: Schlösser öffnen, Schlösser knacken; Lore: Wissen, Kunde; Magic: Magie, Volksmagie;
    Mechanisms: Mechanik, Mechanismen; Musicianship: Musizieren; Oratory: Redekunst; Politics: Politik;
    Research: Nachforschen, Forschung; Science: Wissenschaft; Seamanship: Seefahrt, Seemannschaft;
    Seduction: Verführung, Verführen; Sensors: Sensoren; Sleight: Fingerfertigkeit; Streetwise: Gassenwissen;
    Survival: Überleben; Teach: Lehren; Track: Spurenlesen, Fährtenlesen, Fährtensuche`,
  passions: `Desire: Verlangen; Despise: Verachtung; Fear: Furcht, Angst; Hate: Hass; Love: Liebe;
    Loyalty: Loyalität, Treue; Protect: Beschützen; Uphold: Hochhalten`,
  traits: `Adhering: Haftend; Aquatic: Wasserlebewesen, Aquatisch, Wasserlebend; Blood Sense: Blutsinn;
    Breathe Flame: Feueratem; Burrower: Gräber; Camouflaged: Getarnt, Tarnung;
    Characteristic Drain: Eigenschaftsentzug; Cold-Blooded: Kaltblütig; Dark Sight: Dunkelsicht;
    Death Sense: Todessinn; Disease Immunity: Krankheitsimmunität; Diving Strike: Sturzangriff; Earth Sense: Erdsinn;
    Echolocation: Echoortung; Engulfing: Verschlingen; Flying: Fliegen, Fliegend, Flieger;
    Formidable Natural Weapons: Gewaltige natürliche Waffen; Frenzy: Raserei; Gaze Attack: Blickangriff;
    Grappler: Ringer, Packer; Hold Breath: Atem anhalten; Immunity: Immunität; Intimidate: Einschüchtern;
    Leaper: Springer; Life Sense: Lebenssinn; Magic Sense: Magiesinn; Multi-Headed: Mehrköpfig;
    Multi-Limbed: Vielgliedrig, Mehrarmig; Night Sight: Nachtsicht; Poison Immunity: Giftimmunität;
    Swimmer: Schwimmer; Terrifying: Furchterregend, Entsetzlich; Trample: Trampeln; Undead: Untot;
    Vampiric: Vampirisch; Venomous: Giftig; Wing Buffet: Flügelschlag`,
  spells: `Avert: Abwenden; Befuddle: Verwirren; Bladesharp: Klingenschärfe; Bludgeon: Wucht; Breath: Atem;
    Calm: Beruhigen; Chill: Kühlen; Darkness: Dunkelheit; Disruption: Zerrüttung; Extinguish: Löschen; Find: Finden;
    Firearrow: Feuerpfeil; Fireblade: Feuerklinge; Glue: Kleben, Leim; Heal: Heilen; Ignite: Entzünden;
    Ironhide: Eisenhaut; Knock: Klopfen; Light: Licht; Lock: Verschließen; Phantasm: Trugbild; Sleep: Schlaf;
    Vigor: Tatkraft; Witchsight: Hexensicht`,
  weapons: `Bite: Biss, Zähne, Schnabel; Claw: Klaue, Klauen, Kralle, Krallen; Tail: Schwanz; Sting: Stachel;
    Hoof: Huf, Hufe, Tritt; Gore: Hörner, Hauer; Fist: Faust, Fäuste; Trample: Trampeln; Axe: Axt, Streitaxt;
    Bow: Bogen, Langbogen; Short Bow: Kurzbogen; Club: Keule; Dagger: Dolch, Messer; Javelin: Wurfspeer;
    Mace: Streitkolben; Shield: Schild; Shortsword: Kurzschwert; Sling: Schleuder; Spear: Speer; Sword: Schwert`,
};
