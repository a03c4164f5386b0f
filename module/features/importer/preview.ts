/** What the import window shows of a creature: each thing that its actor will have, as a cell that can be corrected. */

import type { ItemModel } from "../../core/documents/item-model.ts";
import { shownName } from "../../core/documents/shipped.ts";
import { list, percentage, t } from "../../core/text.ts";
import { LARGEST_BAND, needsRolling } from "../../import/band.ts";
import { locationOf } from "../../import/body.ts";
import type { Character, Figures } from "../../import/character.ts";
import { FIGURE_KEYS } from "../../import/meaning/exact.ts";
import type { Member, Previewed } from "../../import/session.ts";
import { clipped } from "../../import/source.ts";
import type { CellGroup } from "../../import/write.ts";
import { flawsIn } from "../../rules/combat/body.ts";
import { keyOf, labelOf, splitLabel, titleOf } from "../../rules/names.ts";
import { toRoman } from "../../rules/numerals.ts";
import { CHARACTERISTICS } from "../../rules/percentile/characteristics.ts";
import { isStandardSkill } from "../../rules/percentile/skills.ts";
import type { Compendia } from "./compendia.ts";
import { attributeKey, findLabelled } from "./converting.ts";
import { modifierOf, outfitOf, type Outfit } from "./outfit.ts";

const LONGEST_LABEL = 100;

interface Shown {
  key: string | number;
  label: string;
  detail?: string;
  /** The source does not give it: it is a default, or comes from the compendia. */
  isAssumed?: boolean;
  /** Its name, where nothing in the world or its compendia has that. */
  unknown?: string | false;
  /** What typing over it starts from, where its stat block has no such cell. */
  text?: string;
  suggestion?: { name: string; text: string };
}

/** What is copied from a compendium goes by that entry's name, in the reader's language. */
const nameBy = (name: string, known?: ItemModel) => (known ? shownName(known.parent) : name);

function labelBy(label: string, find: (name: string) => ItemModel | undefined): string {
  const { name, speciality } = splitLabel(label);
  return find(label)?.label ?? labelOf(nameBy(name, find(name)), speciality);
}

function scoresIn({ characteristics, dice = {} }: Character, outfit: Outfit, isRolled: boolean): Shown[] {
  return CHARACTERISTICS.map((key) => {
    const [formula, score] = [dice[key], outfit.characteristics[key]];
    const isDice = isRolled && formula;
    const label = `${t(`Characteristic.${key}`)} ${isDice ? formula : score}`;
    const isAssumed = !formula && !(key in characteristics);
    return { key, label, detail: isDice ? "" : formula, isAssumed, text: `${key.toUpperCase()} ${score}` };
  });
}

function skillsIn({ character, suggestions }: Previewed, { skills }: Outfit, compendia: Compendia): Shown[] {
  return skills.map(({ name, speciality, kind, rating, weapons, trait }, key) => {
    const isStandard = kind === "standard" && isStandardSkill(keyOf(name));
    const known = compendia[kind === "passion" || kind === "combatStyle" ? kind : "professionalSkill"](name);
    const unknown = kind === "professional" && !known && labelOf(name, speciality);
    const nearest = unknown && suggestions[key];
    const suggestion = nearest &&
      nearest !== name && { name: nearest, text: `${labelOf(nearest, speciality)} ${rating}%` };
    return {
      key,
      label: `${labelOf(isStandard ? t(`Skill.${keyOf(name)}`) : nameBy(name, known), speciality)} ${percentage(rating)}`,
      detail: [weapons, trait && t(`StyleTrait.${trait}`)].filter(Boolean).join(" · "),
      isAssumed: key >= character.skills.length,
      unknown,
      ...(suggestion && { suggestion }),
    };
  });
}

function figuresIn(character: Character, outfit: Outfit): Shown[] {
  const figures: Figures = { ...character, ...(outfit.arms.length > 0 && { damageModifier: outfit.damageModifier }) };
  return FIGURE_KEYS.flatMap((key) => {
    const value = figures[key];
    const label =
      key === "wounds" ? t(`Import.wounds.${value ?? "health"}`) : t(`Import.figure.${key}`, { value: value ?? "" });
    return value === undefined ? [] : { key, label, isAssumed: character[key] === undefined };
  });
}

function locationsIn({ locations = [] }: Character, { rows, pieces, characteristics }: Outfit): Shown[] {
  return rows.map((row, key) => {
    const { name, from, to, armour, max } = locationOf(row, characteristics.con + characteristics.siz, pieces);
    const detail = from === to ? `${from}` : `${from}–${to}`;
    const isAssumed = key >= locations.length;
    return { key, label: `${isAssumed ? t(`Location.${row.key}`) : name} ${armour}/${max}`, detail, isAssumed };
  });
}

function weaponsIn({ weapons = [] }: Character, { arms, damageModifier }: Outfit): Shown[] {
  return arms.map(({ name, known, stats: { damage, takesModifier, size, kind } }, key) => ({
    key,
    label: `${name === known?.storedLabel ? known.label : name} ${damage}${takesModifier && damageModifier !== "+0" ? ` ${damageModifier}` : ""}`,
    detail: [size && t(`Size.${size}`), t(`WeaponKind.${kind}`)].filter(Boolean).join(" · "),
    isAssumed: key >= weapons.length,
  }));
}

function groupsOf(creature: Previewed, outfit: Outfit, compendia: Compendia): [CellGroup, Shown[]][] {
  const { character, band } = creature;
  const { attributes, proficiencies, spells, pieces = [], goods = [] } = character;
  return [
    ["characteristics", scoresIn(character, outfit, band.length > 0)],
    [
      "attributes",
      Object.entries(attributes).map(([key, score]) => ({
        key,
        label: `${titleOf(key)} ${score}`,
        unknown: !attributeKey(key) && titleOf(key),
      })),
    ],
    ["skills", skillsIn(creature, outfit, compendia)],
    [
      "proficiencies",
      proficiencies.map(({ name, level }, key) => ({
        key,
        label: `${labelBy(name, compendia.proficiency)} ${toRoman(level)}`,
        unknown: !findLabelled(name, compendia.proficiency) && name,
      })),
    ],
    ["figures", figuresIn(character, outfit)],
    ["locations", locationsIn(character, outfit)],
    ["weapons", weaponsIn(character, outfit)],
    [
      "pieces",
      outfit.pieces.map(({ name, armour, isWorn = true }, key) => ({
        key,
        label: `${nameBy(name, compendia.armour(name))} ${armour}`,
        detail: isWorn ? "" : t("Import.carried"),
        isAssumed: key >= pieces.length,
      })),
    ],
    [
      "goods",
      goods.map(({ name, quantity }, key) => ({
        key,
        label: nameBy(name, compendia.goods(name)),
        detail: `×${quantity}`,
      })),
    ],
    [
      "traits",
      outfit.traits.map(({ name, value }, key) => ({
        key,
        label: labelOf(nameBy(name, compendia.trait(name)), value),
        unknown: !compendia.trait(name) && name,
      })),
    ],
    [
      "spells",
      spells.map((name, key) => ({
        key,
        label: labelBy(name, compendia.spell),
        unknown: !findLabelled(name, compendia.spell) && name,
      })),
    ],
  ];
}

/** A thousand cells of long names would hold the page while they were laid out. */
function shortened({ label, detail = "", unknown, ...cell }: Shown): Shown {
  const cut = (text: string) => clipped(text, LONGEST_LABEL);
  return { ...cell, label: cut(label), detail: cut(detail), unknown: unknown && cut(unknown) };
}

function warningsFor({ rows }: Outfit, unknown: readonly string[]): string[] {
  const flaws = rows.length > 0 ? Object.entries(flawsIn(rows)).filter(([, faces]) => faces.length) : [];
  return [
    ...(unknown.length > 0 ? [t("Import.unknown", { names: list(unknown) })] : []),
    ...flaws.map(([flaw, faces]) => t(`Body.${flaw}`, { faces: list(faces.map(String)) })),
  ];
}

function memberOf(member: Member) {
  const { name, characteristics } = member;
  const scores = CHARACTERISTICS.flatMap((key) =>
    key in characteristics ? `${t(`Characteristic.${key}`)} ${characteristics[key]}` : [],
  );
  const modifier = t("Import.figure.damageModifier", { value: modifierOf(member) });
  return { name, scores: [...scores, modifier].join(", ") };
}

function bandOf({ character, band }: Previewed) {
  return {
    count: band.length || "",
    min: Number(needsRolling(character)),
    max: LARGEST_BAND,
    members: band.map(memberOf),
  };
}

/** A cell's `id` is its creature's index, its group and its key. One with no `text` cannot be typed over. */
export function previewOf(creature: Previewed, compendia: Compendia) {
  const { index, character, isExport, source, moreNotes } = creature;
  // A band's figures and Hit Points are shown for its first individual.
  const first = { ...character, ...creature.band[0] };
  const outfit = outfitOf(first, compendia);
  const texts = new Map(creature.cells.map(({ group, key, text }) => [`${group} ${key}`, text]));
  const cellIn = (group: string, { key, text, ...shown }: Shown) => ({
    ...shown,
    id: `${index} ${group} ${key}`,
    text: isExport ? undefined : (texts.get(`${group} ${key}`) ?? text),
  });
  const groups = groupsOf({ ...creature, character: first }, outfit, compendia)
    .filter(([, cells]) => cells.length > 0)
    .map(([group, cells]) => ({
      label: t(`Import.group.${group}`),
      cells: cells.map((cell) => cellIn(group, shortened(cell))),
    }));
  const cells = groups.flatMap((group) => group.cells);
  const notes = character.notes.filter((note) => !character.description?.includes(note.replace(/…$/, "")));
  return {
    index,
    name: cellIn("name", { key: "", label: character.name, text: character.name }),
    more: !isExport && { id: `${index} more `, label: t("Import.addLine"), text: "", isAssumed: true, isBlank: true },
    groups,
    isExport,
    source: { lines: source.lines, more: source.more > 0 && t("Import.moreLines", { count: source.more }) },
    description: character.description,
    notes: { lines: notes, label: t("Import.notes", { count: notes.length + moreNotes }) },
    band: character.dice && bandOf(creature),
    warnings: isExport
      ? []
      : warningsFor(
          outfit,
          cells.flatMap(({ unknown }) => unknown || []),
        ),
    suggestions: cells.flatMap(({ id, text, unknown, suggestion }) =>
      text && unknown && suggestion
        ? { id, text: suggestion.text, label: t("Import.suggest", { name: unknown, nearest: suggestion.name }) }
        : [],
    ),
  };
}
