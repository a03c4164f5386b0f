import type { Vocabulary } from "./vocabulary.ts";

export const ES: Vocabulary = {
  scores: `str: FUE, Fuerza; con: Constitución; siz: TAM, Tamaño; dex: DES, Destreza; int: Inteligencia, Instinto;
    pow: POD, Poder; cha: CAR, Carisma`,
  labels: `name: nombre, criatura, PNJ, personaje; characteristics: características, característica;
    attributes: atributos; skills: habilidades, habilidad, habilidades básicas, habilidades estándar,
      habilidades profesionales;
    group: físicas, sociales, mentales; languages: idiomas, lenguas;
    combatStyle: estilo de combate, estilos de combate, habilidad de combate; passion: pasión, pasiones;
    proficiencies: competencias; spells: hechizos, conjuros, milagros; magic: magia, magia común;
    traits: habilidades, aptitudes, capacidades, rasgos, habilidades especiales;
    weapons: arma, armas, ataque, ataques, detalles del arma, detalles de las armas, ataque y daño;
    locations: localizaciones, localizaciones de impacto, localizaciones de impacto y armadura,
      ubicaciones de golpe y armadura;
    armour: armadura; gear: equipo; description: descripción; actionPoints: puntos de acción;
    damageModifier: modificador de daño, modificador al daño, mod. de daño; move: movimiento;
    healingRate: ritmo de curación, tasa de curación;
    health: salud; note: nota, notas, especial, poderes, tácticas, alineamiento, edad, oro, dinero, culto, puntos de magia, puntos mágicos,
      puntos de golpe, puntos de vida, puntos de suerte, iniciativa, bonificador de iniciativa, momento de reacción`,
  columns: `name: arma, armas, ataque, nombre; location: localización, ubicación; size: tamaño, tamaño/fuerza;
    reach: alcance; damage: daño; points: PA/PV, PA/PG; armour: PA; hitPoints: PV, PG;
    effects: especial, efectos, notas`,
  terms: `none: ninguno, ninguna, nada; total: suma, totales; average: media, promedio; dice: dados, tirada;
    value: valor, nivel; asLocation: como, según, igual; range: alcance;
    twoHanded: dos manos; warding: pasivo, pasiva`,
  sizes: `small: ?P, ?D, pequeño, pequeña, diminuto; medium: mediano, mediana, medio; large: ?G, ?grande;
    huge: ?E, ?enorme; enormous: ?EN, ?CO, ?descomunal, colosal`,
  places: `right: derecho, derecha, der, dcha; left: izquierdo, izquierda, izq; front: delantera, delantero;
    middle: media, central; rear: trasera, trasero; head: cabeza; chest: pecho; body: cuerpo; thorax: tórax;
    forequarters: cuartos delanteros; abdomen: vientre; hindquarters: cuartos traseros; arm: brazo;
    leg: pierna, pata; tail: cola; wing: ala; fin: aleta; tentacle: tentáculo`,
  effects: `cutting: sangrado, desangrar; impaling: empalar; bludgeoning: impacto, embestida, aturdir localización;
    sundering: partir, hender; entangling: enredar`,
  skills: `Athletics: atletismo; Boating: navegación menor, remar; Brawn: brío, fortaleza, músculo, ?fuerza;
    Combat Style: estilo de combate; Conceal: esconder, ocultar; Customs: costumbres; Dance: danza, bailar;
    Deceit: engaño, engañar; Drive: conducir; Endurance: aguante, resistencia; Evade: esquivar, evadir, evasión;
    First Aid: primeros auxilios; Influence: influencia; Insight: perspicacia;
    Locale: localidad, ?local, conocimiento local; Native Tongue: lengua materna, lengua nativa, idioma nativo;
    Perception: percepción; Ride: montar, cabalgar, equitación; Sing: cantar; Stealth: sigilo; Swim: nadar, natación;
    Unarmed: desarmado, sin armas, pelea; Willpower: voluntad, fuerza de voluntad;
    Acrobatics: acrobacias; Acting: actuación, actuar; Art: arte; Astrogation: astronavegación;
    Bureaucracy: burocracia; Commerce: comercio; Comms: comunicaciones; Computers: informática;
    Courtesy: etiqueta, cortesía; Craft: artesanía, oficio; Culture: cultura; Demolitions: demoliciones;
    Disguise: disfraz; Electronics: electrónica; Engineering: ingeniería; Fly: volar; Forgery: falsificación;
    Gambling: juego; Healing: sanación, curación; Language: idioma, idiomas, lengua, lenguas; Literacy: alfabetización;
    Lockpicking: abrir cerraduras; Lore: ?saber, conocimiento; Magic: magia, magia común; Mechanisms: mecanismos;
    Musicianship: música; Navigation: navegación; Oratory: oratoria; Pilot: pilotaje; Politics: política;
    Research: investigación; Science: ciencia; Seamanship: marinería; Seduction: seducción; Sensors: sensores;
    Sleight: juego de manos; Streetwise: calle, callejeo; Survival: supervivencia; Teach: enseñar;
    Track: rastrear, rastreo`,
  passions: `Desire: deseo; Despise: Despreciar; Fear: miedo; Hate: odio; Love: amor; Loyalty: lealtad;
    Protect: proteger; Uphold: Honrar`,
  traits: `Adhering: adherencia; Aquatic: acuático; Blood Sense: sentido de sangre; Breathe Flame: aliento flamígero, aliento de fuego;
    Burrower: excavador; Camouflaged: camuflado; Characteristic Drain: drenaje de característica;
    Cold-Blooded: sangre fría; Dark Sight: visión oscura, visión en la oscuridad; Death Sense: sentido de muerte;
    Disease Immunity: inmunidad a enfermedades; Diving Strike: golpe en picado; Earth Sense: sentido terrestre;
    Echolocation: ecolocalización; Engulfing: engullir; Flying: volador;
    Formidable Natural Weapons: armas naturales formidables; Frenzy: frenesí; Gaze Attack: ataque de mirada;
    Grappler: agarre; Hold Breath: aguantar la respiración; Immunity: inmunidad; Intimidate: intimidar;
    Leaper: saltador, saltadora; Life Sense: sentido vital; Magic Sense: sentido mágico; Multi-Headed: multicéfalo;
    Multi-Limbed: multimiembro; Night Sight: visión nocturna; Poison Immunity: inmunidad a venenos;
    Regeneration: regeneración; Swimmer: nadador; Terrifying: terrorífico, aterrador; Trample: atropellar, pisotear;
    Undead: no muerto; Vampiric: vampírico; Venomous: venenoso; Wing Buffet: ráfaga de alas`,
  spells: `Alarm: alarma; Avert: desviar; Befuddle: aturdir; Bladesharp: filo agudo; Bludgeon: aporrear;
    Breath: aliento; Calm: calmar; Chill: enfriar; Darkness: oscuridad; Disruption: disrupción;
    Extinguish: extinguir; Find: encontrar; Firearrow: flecha de fuego; Fireblade: hoja de fuego; Glue: pegamento;
    Heal: curar; Ignite: encender; Ironhide: Piel de Hierro; Knock: golpe; Light: luz; Lock: bloquear;
    Phantasm: fantasma; Sleep: dormir; Witchsight: visión de bruja`,
  weapons: `Bite: mordisco, dientes, mandíbulas, pico; Claw: garra, garras; Tail: cola; Sting: aguijón;
    Hoof: pezuña, pezuñas, coz; Gore: cornada, cuernos, colmillos; Fist: puño, puños; Trample: atropellar, pisotear;
    Axe: hacha; Bow: arco; Short Bow: arco corto; Club: garrote; Dagger: daga, cuchillo; Javelin: jabalina;
    Mace: maza; Shield: escudo; Shortsword: espada corta; Sling: honda; Spear: lanza; Sword: espada`,
};
