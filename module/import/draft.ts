import { LIMITS } from "../rules/limits.ts";
import { CHARACTERISTICS, type Characteristic } from "../rules/percentile/characteristics.ts";
import type {
  Character,
  Creature,
  Figures,
  Goods,
  Location,
  Piece,
  Problem,
  Proficiency,
  Skill,
  Trait,
  Weapon,
} from "./character.ts";
import { ImportError, IMPORT_LIMITS } from "./errors.ts";
import { whole } from "./numbers.ts";
import { ownDamage, withStyle, type Counting } from "./arming.ts";
import type { Language } from "./vocabulary/index.ts";

/** What a creature is called when the input gives it no name. */
export const UNNAMED = "Unnamed";

/** A character being read. Each `add` answers whether the value was taken: of two that conflict, the first stands. */
export class Draft {
  readonly characteristics = new Map<Characteristic, number>();
  readonly dice = new Map<Characteristic, string>();
  readonly attributes = new Map<string, number>();
  readonly skills = new Map<string, Skill>();
  readonly proficiencies = new Map<string, Proficiency>();
  readonly spells = new Set<string>();
  readonly traits = new Map<string, Trait>();
  readonly gear = new Set<string>();
  readonly locations: Location[] = [];
  readonly pieces: Piece[] = [];
  readonly goods: Goods[] = [];
  readonly figures: Figures = {};
  readonly description: string[] = [];
  readonly notes: string[] = [];
  readonly problems: Problem[] = [];
  readonly name: string;
  /** The source says that it has no weapons. */
  isUnarmed = false;
  /** Its characteristics go by their whole names. */
  isSpeltOut = false;
  /** The first style of its latest list of them. */
  latestStyle?: string;
  /** The line that is being read. */
  at: number;
  readonly #weapons: { weapon: Weapon; counting: Counting; above?: string }[] = [];
  readonly #votes = new Map<Language, number>();
  #entries = 0;

  constructor(name: string, at: number) {
    this.at = at;
    const isTooLong = name.length > IMPORT_LIMITS.entryLength;
    this.name = !name || isTooLong ? UNNAMED : name;
    if (isTooLong) this.list(name);
  }

  /** Lists something that was not understood. */
  list(text: string, more: Partial<Problem> = {}): void {
    this.problems.push({ text, at: this.at, ...more });
  }

  /** Lists a JSON value that a character cannot take. */
  refuse(name: string, value: unknown): void {
    this.list(`${this.name}: ${name} ${JSON.stringify(value)}`, { mark: name });
  }

  /** Notes the languages that one of its words is in. */
  hear(languages: readonly Language[] = []): void {
    for (const language of languages) this.#votes.set(language, (this.#votes.get(language) ?? 0) + 1);
  }

  get language(): Language {
    return [...this.#votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "en";
  }

  /** Takes room for one more skill, weapon or other entry. */
  #fits(entry: unknown): boolean {
    return JSON.stringify(entry).length <= IMPORT_LIMITS.entryLength && ++this.#entries <= IMPORT_LIMITS.entries;
  }

  addCharacteristic(key: Characteristic, value: unknown): boolean {
    return put(this.characteristics, key, whole(value, LIMITS.score));
  }

  addDice(key: Characteristic, formula: string | undefined): boolean {
    return put(this.dice, key, formula);
  }

  addAttribute(name: string, value: unknown): boolean {
    return (this.attributes.has(name) || this.#fits(name)) && put(this.attributes, name, whole(value, LIMITS.score));
  }

  addFigure<Key extends keyof Figures>(key: Key, value: Figures[Key]): boolean {
    if (value === undefined || (this.figures[key] ?? value) !== value || !this.#fits(value)) return false;
    this.figures[key] = value;
    return true;
  }

  addSkill(skill: Omit<Skill, "rating">, value: unknown): boolean {
    const rating = whole(value, LIMITS.rating);
    const key = JSON.stringify([skill.kind, skill.name, skill.speciality]).toLowerCase();
    const held = this.skills.get(key);
    if (!skill.name || rating === undefined || (held && held.rating !== rating)) return false;
    if (held && (!skill.weapons || held.weapons === skill.weapons)) return true;
    if (held?.weapons || !this.#fits(skill)) return false;
    this.skills.set(key, { ...skill, rating, ...held });
    return true;
  }

  addProficiency(name: string, value: unknown): boolean {
    const level = whole(value, LIMITS.level);
    const held = this.proficiencies.get(name.toLowerCase());
    if (!name || level === undefined || (held ? held.level !== level : !this.#fits(name))) return false;
    this.proficiencies.set(name.toLowerCase(), held ?? { name, level });
    return true;
  }

  addSpell(name: string): boolean {
    return !!name && (this.spells.has(name) || (this.#fits(name) && !!this.spells.add(name)));
  }

  addGear(name: string): boolean {
    return !!name && (this.gear.has(name) || (this.#fits(name) && !!this.gear.add(name)));
  }

  addTrait(trait: Trait): boolean {
    const key = JSON.stringify(trait);
    return !!trait.name && (this.traits.has(key) || (this.#fits(trait) && !!this.traits.set(key, trait)));
  }

  addLocation(location: Location | undefined): boolean {
    const hasRoom = this.locations.length < LIMITS.locations;
    return !!location && hasRoom && this.#fits(location) && this.locations.push(location) > 0;
  }

  addPiece(piece: Piece | undefined): boolean {
    return !!piece && this.#fits(piece) && this.pieces.push(piece) > 0;
  }

  addGoods(goods: Goods): boolean {
    return this.#fits(goods) && this.goods.push(goods) > 0;
  }

  addWeapon(weapon: Weapon | undefined, counting: Counting): boolean {
    return !!weapon && this.#fits(weapon) && this.#weapons.push({ weapon, counting, above: this.latestStyle }) > 0;
  }

  get hasAbilities(): boolean {
    return this.skills.size + this.proficiencies.size > 0;
  }

  get hasScores(): boolean {
    return this.characteristics.size + this.dice.size + this.attributes.size > 0;
  }

  get isEmpty(): boolean {
    return !this.hasAbilities && !this.hasScores;
  }

  toCharacter(): Character {
    const characteristics = inOrder(this.characteristics);
    const { locations, pieces, goods, gear, description, dice } = this;
    const [skills, traits] = [[...this.skills.values()], [...this.traits.values()]];
    // Locations give their own armour.
    const { naturalArmour, ...figures } = this.figures;
    const weapons = this.#weapons.map(({ weapon, counting, above }) => {
      if (counting === "own") return weapon;
      return withStyle(ownDamage(weapon, counting, { ...figures, characteristics }), above, { skills, traits });
    });
    return {
      name: this.name,
      characteristics,
      ...(dice.size > 0 && { dice: inOrder(dice) }),
      skills,
      attributes: Object.fromEntries(this.attributes),
      proficiencies: [...this.proficiencies.values()],
      spells: [...this.spells],
      ...figures,
      ...(locations.length > 0 ? { locations } : naturalArmour !== undefined && { naturalArmour }),
      ...((weapons.length > 0 || this.isUnarmed) && { weapons }),
      ...(pieces.length > 0 && { pieces }),
      ...(goods.length > 0 && { goods }),
      ...(gear.size > 0 && { gear: [...gear] }),
      ...(traits.length > 0 && { traits }),
      ...(description.length > 0 && { description: description.join("\n") }),
      notes: this.notes,
    };
  }
}

/** The same whichever way round the source gives them. */
function inOrder<Value>(values: ReadonlyMap<Characteristic, Value>): Partial<Record<Characteristic, Value>> {
  return Object.fromEntries(CHARACTERISTICS.flatMap((key) => (values.has(key) ? [[key, values.get(key)]] : [])));
}

function put<Key, Value>(values: Map<Key, Value>, key: Key, value: Value | undefined): boolean {
  if (value === undefined || (values.get(key) ?? value) !== value) return false;
  values.set(key, value);
  return true;
}

/** All that one import has found so far. */
export class Findings {
  readonly creatures: Creature[] = [];
  readonly problems: Problem[] = [];

  list(text: string, at: number): void {
    this.problems.push({ text, at });
  }

  keep(draft: Draft, source: Omit<Creature, "character" | "problems">): void {
    const { problems } = draft;
    for (const problem of problems) this.problems.push(problem);
    const count = this.creatures.push({ character: draft.toCharacter(), problems, ...source });
    if (count > IMPORT_LIMITS.creatures) throw new ImportError("tooMany");
  }
}
