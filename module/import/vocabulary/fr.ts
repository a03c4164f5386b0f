import type { Vocabulary } from "./vocabulary.ts";

export const FR: Vocabulary = {
  scores: "str: FOR, Force; siz: TAI, Taille; dex: Dextérité; pow: POU, PUI, Pouvoir, Puissance; cha: Charisme",
  labels: `name: nom, PNJ, personnage; characteristics: caractéristiques, caractéristique; attributes: attributs;
    skills: compétences, compétence, compétences standard, compétences professionnelles;
    group: physiques, sociales, mentales; languages: langues;
    combatStyle: style de combat, styles de combat, compétence de combat; proficiencies: maîtrises;
    spells: sorts, sortilèges; magic: magie, magie populaire; traits: capacités, aptitudes, capacités spéciales;
    weapons: arme, armes, attaque, attaques, détails des armes, attaque et dégâts;
    locations: localisations, emplacements, emplacements de frappe & armure, emplacements des coups et armure;
    armour: armure; gear: équipement; actionPoints: points d'action;
    damageModifier: modificateur de dégâts, modificateur aux dégâts, modificateur de dommages, bonus aux dégâts;
    move: mouvement, déplacement; healingRate: taux de guérison, vitesse de guérison;
    health: santé; note: pouvoirs, tactiques, alignement, culte, points de magie, points de vie, points de chance,
      bonus d'initiative, rang d'action`,
  columns: `name: arme, armes, attaque, nom; location: emplacement, localisation; size: taille, taille/force;
    reach: allonge, portée; damage: dégâts, dommages; points: PA/PV; armour: PA; hitPoints: PV; effects: effets`,
  terms: `none: aucun, aucune, néant; total: somme, totaux; average: moyenne; dice: dés, jet;
    value: valeur, niveau; asLocation: selon, comme; range: portée;
    twoHanded: deux mains; warding: passif, passive`,
  sizes: `small: ?P, petit, petite, minuscule; medium: moyen, moyenne; large: ?grand, ?grande;
    huge: ?G, ?TG, ?gigantesque; enormous: ?énorme`,
  places: `right: droit, droite; left: gauche; front: avant, antérieure; middle: médiane, centrale;
    rear: arrière, postérieure; head: tête; chest: poitrine, torse; body: corps; forequarters: avant-train;
    abdomen: ventre; hindquarters: arrière-train; arm: bras; leg: jambe, patte; tail: queue; wing: aile;
    fin: nageoire; tentacle: tentacule`,
  effects: `cutting: saignement; impaling: empaler; bludgeoning: écraser, bousculer, étourdir emplacement;
    sundering: fendre; entangling: enchevêtrer`,
  skills: `Athletics: athlétisme; Boating: canotage; Brawn: ?vigueur, ?force, muscles; Combat Style: style de combat;
    Conceal: ?camouflage, dissimulation; Customs: coutumes; Dance: danse; Deceit: tromperie; Drive: conduite;
    Evade: éviter, esquive; First Aid: premiers secours, premiers soins; Insight: ?intuition, perspicacité;
    Locale: localité, ?localisation, savoir régional; Native Tongue: langue maternelle; Ride: ?équitation;
    Sing: ?chant; Stealth: ?discrétion, furtivité; Swim: nager, natation, nage;
    Unarmed: corps à corps, mains nues, combat à mains nues, bagarre; Willpower: volonté;
    Acrobatics: acrobaties; Acting: jeu d'acteur, comédie; Bureaucracy: bureaucratie; Comms: ?communications;
    Computers: informatique; Courtesy: courtoisie; Craft: artisanat; Disguise: déguisement;
    Electronics: électronique; Engineering: ingénierie; Fly: vol, voler; Forgery: ?falsification; Gambling: jeu;
    Healing: guérison; Language: langue, langues; Literacy: alphabétisation; Lockpicking: crochetage;
    Lore: connaissance, savoir; Magic: magie, magie populaire; Mechanisms: mécanismes; Musicianship: musique;
    Oratory: oratoire, éloquence; Pilot: ?pilotage; Politics: politique; Research: recherche;
    Seamanship: matelotage; Sensors: capteurs; Sleight: ?prestidigitation; Streetwise: débrouillardise;
    Survival: survie; Teach: enseignement, enseigner; Track: pistage, pister`,
  passions: `Desire: désir; Despise: Mépriser; Fear: peur; Hate: haine; Love: amour; Loyalty: loyauté;
    Protect: protéger; Uphold: Honorer`,
  traits: `Adhering: adhérence; Aquatic: aquatique; Blood Sense: sens du sang;
    Breathe Flame: souffle de flammes, souffle de feu; Burrower: fouisseur; Camouflaged: camouflé;
    Characteristic Drain: drain de caractéristique; Cold-Blooded: sang-froid; Dark Sight: vision dans le noir;
    Death Sense: sens de la mort; Disease Immunity: immunité aux maladies; Diving Strike: attaque plongeante;
    Earth Sense: sens de la terre; Engulfing: engloutissement; Flying: vol, Volant;
    Formidable Natural Weapons: armes naturelles redoutables; Frenzy: frénésie; Gaze Attack: attaque de regard;
    Grappler: agresseur, Agrippeur; Hold Breath: retenir son souffle; Immunity: immunité; Intimidate: ?intimidation;
    Leaper: sauteur; Life Sense: sens de la vie; Magic Sense: sens de la magie; Multi-Headed: multi-têtes;
    Multi-Limbed: multi-membres; Night Sight: vision nocturne; Poison Immunity: immunité aux poisons;
    Swimmer: nageur; Terrifying: terrifiant; Trample: piétinement; Undead: mort-vivant; Vampiric: vampirique;
    Venomous: vénéneux, venimeux; Wing Buffet: coup d'ailes`,
  spells: `Alarm: alarme; Avert: détourner; Befuddle: embrouiller, brouiller; Bladesharp: tranchant;
    Bludgeon: matraquer; Breath: souffle; Calm: calmer; Chill: refroidir; Darkness: ténèbres; Disruption: ?rupture;
    Extinguish: éteindre; Find: trouver; Firearrow: flèche ardente; Fireblade: lame ardente; Glue: colle;
    Heal: guérison; Ignite: enflammer; Ironhide: Peau de Fer; Knock: frapper; Light: lumière; Lock: verrouiller;
    Phantasm: fantasme; Sleep: sommeil; Vigor: vigueur; Witchsight: vue de sorcière, vision sorcière`,
  weapons: `Bite: morsure, dents, crocs, mandibules, bec; Claw: griffe, griffes, serres; Tail: queue; Sting: dard;
    Hoof: sabot, sabots, ruade; Gore: corne, cornes, défenses; Fist: poing, poings; Trample: piétinement; Axe: hache;
    Bow: arc; Short Bow: arc court; Club: gourdin, massue; Dagger: dague, couteau; Javelin: javelot; Mace: masse;
    Shield: bouclier; Shortsword: épée courte; Sling: fronde; Spear: ?lance; Sword: épée`,
};
