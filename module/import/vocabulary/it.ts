import type { Vocabulary } from "./vocabulary.ts";

export const IT: Vocabulary = {
  scores: `str: FOR, Forza; con: COS, Costituzione; siz: TAG, DIM, Taglia; dex: DES, Destrezza;
    int: IST, Intelligenza, Istinto; pow: POT, Potere; cha: CAR, Carisma`,
  labels: `name: nome, creatura, PNG, personaggio; characteristics: caratteristiche, caratteristica;
    attributes: attributi; skills: abilità, abilità standard, abilità professionali;
    group: fisiche, sociali, mentali; languages: lingue;
    combatStyle: stile di combattimento, stili di combattimento, abilità di combattimento;
    passion: passione, passioni; proficiencies: competenze; spells: incantesimi, miracoli;
    magic: magia, magia popolare; traits: abilità, capacità, tratti, capacità speciali;
    weapons: arma, armi, attacco, attacchi, dettagli arma, dettagli delle armi, attacco e danno;
    locations: locazioni, locazioni di colpo e armatura, locazioni colpite & armatura;
    armour: armatura; gear: equipaggiamento; description: descrizione; actionPoints: punti azione;
    damageModifier: modificatore di danno, modificatore al danno, modificatore danno; move: movimento;
    healingRate: ritmo di guarigione, tasso di guarigione;
    health: salute; note: speciale, poteri, tattiche, allineamento, età, culto, punti magia, punti ferita, punti fortuna,
      iniziativa, bonus di iniziativa`,
  columns: `name: arma, armi, attacco, nome; location: locazione; size: taglia, dimensione, taglia/forza;
    reach: portata; range: gittata; damage: danno, danni; points: PA/PF; armour: PA; hitPoints: PF;
    effects: speciale, effetti, note`,
  terms: `none: nessuno, nessuna; total: totale, somma; average: media; dice: dadi, tiro; value: valore, livello;
    asLocation: come; range: gittata; twoHanded: due mani; warding: passivo, passiva`,
  sizes: `small: piccolo, piccola, minuscola; medium: medio, media; large: ?G, ?grande;
    enormous: ?enorme, colossale`,
  places: `right: destro, destra, dx; left: sinistro, sinistra, sx; front: anteriore; middle: centrale;
    rear: posteriore; head: testa; chest: torace, petto; body: corpo; forequarters: quartieri anteriori, quarti anteriori;
    abdomen: addome; hindquarters: quartieri posteriori, quarti posteriori; arm: braccio; leg: gamba, zampa;
    tail: coda; wing: ala; fin: pinna; tentacle: tentacolo`,
  effects: `cutting: sanguinamento; impaling: impalamento, infilzare; bludgeoning: schianto, stordimento locazione;
    sundering: frantumare; entangling: intralciare`,
  skills: `Athletics: atletica; Boating: nautica; Brawn: prestanza, braccio di ferro, ?vigore, ?forza;
    Combat Style: stile di combattimento; Conceal: nascondere oggetti, nascondere; Customs: usanze, costumi;
    Dance: danza; Deceit: inganno; Drive: guidare; Endurance: resistenza; Evade: evadere, eludere, schivata, schivare;
    First Aid: pronto soccorso, primo soccorso; Influence: ?influenza; Insight: intuizione; Locale: località;
    Native Tongue: lingua nativa, lingua madre; Perception: percezione; Ride: cavalcare; Sing: canto, cantare;
    Stealth: furtività; Swim: nuotare, nuoto; Unarmed: disarmato, corpo a corpo, senz'armi; Willpower: volontà;
    Acrobatics: acrobazia; Acting: recitazione; Art: arte; Astrogation: astrogazione; Bureaucracy: burocrazia;
    Commerce: commercio; Comms: comunicazioni; Computers: ?computer; Courtesy: cortesia; Craft: artigianato;
    Culture: cultura; Demolitions: demolizioni; Disguise: travestimento; Electronics: elettronica;
    Engineering: ingegneria; Fly: volare; Forgery: falsificazione; Gambling: gioco d'azzardo; Healing: guarigione;
    Language: linguaggio, lingua, lingue; Literacy: alfabetizzazione; Lockpicking: scassinare; Lore: conoscenza, conoscenze, sapienza;
    Magic: magia, magia popolare; Mechanisms: meccanismi; Musicianship: musicista; Navigation: navigazione;
    Oratory: oratoria; Pilot: pilota; Politics: politica; Research: ricerca; Science: scienza; Seamanship: marinaio;
    Seduction: seduzione; Sensors: sensori; Sleight: ?destrezza, rapidità di mano; Streetwise: strada;
    Survival: sopravvivenza; Teach: insegnare; Track: seguire tracce`,
  passions: `Desire: desiderio; Despise: Disprezzo; Fear: paura; Hate: odio; Love: amore; Loyalty: lealtà;
    Protect: proteggere; Uphold: Onorare`,
  traits: `Adhering: aderenza; Aquatic: acquatico; Blood Sense: senso del sangue; Breathe Flame: soffio infuocato;
    Burrower: scavatore; Camouflaged: camuffamento; Characteristic Drain: drenaggio di caratteristiche;
    Cold-Blooded: a sangue freddo, sangue freddo; Dark Sight: vista oscura, scurovisione, visione al buio;
    Death Sense: senso di morte; Disease Immunity: immunità alle malattie; Diving Strike: attacco in picchiata;
    Earth Sense: senso della terra; Echolocation: ecolocalizzazione, echolocalizzazione; Engulfing: ingurgitare;
    Flying: volo; Formidable Natural Weapons: armi naturali formidabili; Frenzy: furia;
    Gaze Attack: attacco con lo sguardo; Grappler: afferratore; Hold Breath: trattenere il respiro;
    Immunity: immunità; Intimidate: intimidazione; Leaper: saltatore; Life Sense: senso della vita;
    Magic Sense: senso della magia; Multi-Headed: multicefalo; Multi-Limbed: multiarmi, Arti Multipli;
    Night Sight: vista notturna; Poison Immunity: immunità ai veleni; Regeneration: rigenerazione;
    Swimmer: nuotatore; Terrifying: terrificante; Trample: calpestare; Undead: non morto; Vampiric: vampirico;
    Venomous: velenoso; Wing Buffet: colpo d'ala`,
  spells: `Alarm: allarme; Avert: scongiuro; Befuddle: confondere; Bladesharp: affilalama; Bludgeon: mazza;
    Breath: respiro; Calm: calma; Chill: freddo; Darkness: oscurità; Disruption: disgregazione;
    Extinguish: estinguere; Find: trova; Firearrow: freccia infuocata; Fireblade: lama infuocata; Glue: colla;
    Heal: cura; Ignite: accendere; Ironhide: Pelle di Ferro; Knock: bussare; Light: luce; Lock: serratura;
    Phantasm: fantasma; Sleep: sonno; Vigor: vigore; Witchsight: vista stregone, vista stregata`,
  weapons: `Bite: morso, denti, fauci, mandibole, becco; Claw: artiglio, artigli; Tail: coda; Sting: pungiglione;
    Hoof: zoccolo, zoccoli, calcio; Gore: incornata, corna, zanne; Fist: pugno, pugni; Trample: calpestare;
    Axe: ascia; Bow: arco; Short Bow: arco corto; Club: clava, randello; Dagger: pugnale, coltello;
    Javelin: giavellotto; Mace: mazza; Shield: scudo; Shortsword: spada corta; Sling: fionda; Spear: lancia;
    Sword: spada`,
};
