/** What the sheet's combat page does. */

import { catalogue, copyOf } from "../../core/documents/catalogue.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import type { ItemModel } from "../../core/documents/item-model.ts";
import { create, saved, update } from "../../core/documents/writes.ts";
import { entryChange } from "../../core/ledger/ledger.ts";
import { attempt, Refusal, requireGM, wholeNumber } from "../../core/refusal.ts";
import { requireOwner } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import type { SheetAction, SheetParts } from "../../core/sheets/seams.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { t, typeLabel } from "../../core/text.ts";
import type { Change } from "../../core/windows/application.ts";
import { select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { HUMANOID } from "../../rules/combat/body.ts";
import { isCondition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { LIMITS } from "../../rules/limits.ts";
import {
  actionPointsOf,
  BodyModel,
  changeBody,
  injuriesOf,
  lift,
  locationsOf,
  planOf,
  toggle,
  TraitModel,
} from "../body/index.ts";
import { ArmourModel, gearOf, WeaponModel } from "../equipment/index.ts";
import { actionsFor } from "./actions.ts";
import { armsOf, findArm } from "./arms.ts";
import { attack } from "./attack.ts";
import { askLocations, changeGear, HANDLINGS } from "./handling.ts";
import { setHitPoints } from "./harm.ts";
import { pageOf } from "./page.ts";
import { takingPoints } from "./prices.ts";

/** A weapon comes in hand if there is a hand for it. A body takes the place of the last. */
async function take(actor: Actor, model: ItemModel): Promise<Item | undefined> {
  requireOwner(actor);
  const typed: unknown = model;
  const used = new Set(armsOf(actor).flatMap(({ stats, arms }) => (stats.kind === "natural" ? [] : arms)));
  const free = locationsOf(actor).filter(({ key, kind }) => kind === "arm" && !used.has(key)).length;
  const own = typed instanceof WeaponModel ? { isStowed: typed.kind !== "natural" && typed.hands > free } : {};
  const old = typed instanceof BodyModel && planOf(actor);
  const [item] = await create("Item", [copyOf(model.parent, own)], actor);
  if (item && old) await saved<unknown>(old.parent.delete());
  return item;
}

function drop(actor: Actor, model: ItemModel): Promise<Item | undefined> | undefined {
  return [WeaponModel, ArmourModel, BodyModel, TraitModel].some((type) => model instanceof type)
    ? take(actor, model)
    : undefined;
}

/** Offers the compendia's, or a blank one to write. */
async function addGear(actor: Actor, type: string): Promise<void> {
  const known = await catalogue(type);
  const name = typeLabel("Item", type);
  const options = known.map(({ reference, label }) => ({ value: reference, label }));
  ask({
    title: t("Sheet.add", { name }),
    values: { choice: "" },
    form: ({ choice }) => ({
      fields: [{ ...select("choice", name, choice, options, t("Fight.blank")), autofocus: true }],
      button: t("Fight.add"),
    }),
    async submit({ choice }) {
      const model = known.find(({ reference }) => reference === choice);
      return model
        ? take(actor, model)
        : type === "body"
          ? editBody(actor)
          : openSheet((await create("Item", [{ name, type }], actor))[0]);
    },
  });
}

/** A humanoid has no Item for its body until someone wants to change it. */
async function editBody(actor: Actor): Promise<void> {
  const locations = HUMANOID.map((row) => ({ ...row, name: t(`Location.${row.key}`) }));
  const data = { name: t("Body.humanoid"), type: "body", system: { locations } };
  openSheet(planOf(actor)?.parent ?? (await create("Item", [data], actor))[0]);
}

function fitArmour(actor: Actor, id: string): void {
  const piece: unknown = actor.items.get(id)?.system;
  if (!(piece instanceof ArmourModel)) return;
  const body = locationsOf(actor);
  const fitted = body.flatMap((location) => (piece.fits(location) ? location.key : []));
  askLocations(actor, t("Fight.fit", { name: piece.label }), fitted, (keys) =>
    update(piece.parent, {
      system: keys.length ? { covers: keys.length < body.length ? keys : [], isWorn: true } : { isWorn: false },
    }),
  );
}

function mend(actor: Actor, id: string): Promise<void> {
  if (gearOf(actor)[id]) return changeGear(actor, { item: id, set: { sundered: {}, damage: 0 } });
  return changeBody(
    actor,
    ...Object.entries(injuriesOf(actor).sundered).map(([sunder, lost]) => ({ sunder, amount: -lost })),
  );
}

/** An action with no point left is refused, and this is how the GM allows it. */
export function setActionPoints(actor: Actor, value: number): Promise<void> {
  requireGM();
  const price = takingPoints(actor, 0, { take: actionPointsOf(actor).value - value });
  return update(actor, entryChange(actor, { price }));
}

const restOf = ({ name }: Change) => name.slice(name.indexOf(".") + 1);

const numberIn = ({ control }: Change, min: number, max: number) =>
  wholeNumber(control.value, control.ariaLabel ?? "", min, max);

/** A blank gives the figure back to the characteristics. */
function state(actor: Actor, typed: string, change: Change): Promise<void> {
  const [key, text] = [restOf(change), typed.trim()];
  const isFormula = key === "damageModifier";
  if (isFormula && text && !readDamage(text))
    throw new Refusal("WeaponDamage", { weapon: t("Fight.figure.damageModifier"), problem: formulaProblem(text) });
  const value = isFormula ? text : text ? numberIn(change, Number(key === "healingRate"), LIMITS.score) : null;
  return update(actor, { [`system.stated.${key}`]: value });
}

function setLeft(field: "spent" | "damage", stat: "ammunition" | "hitPoints") {
  return (actor: Actor, _: string, change: Change) => {
    const { id, stats } = findArm(actor, restOf(change));
    return changeGear(actor, { item: id, set: { [field]: stats[stat] - numberIn(change, 0, stats[stat]) } });
  };
}

function owned(action: SheetAction): SheetAction {
  return (actor, ...more) => {
    requireOwner(actor);
    return action(actor, ...more);
  };
}

/** An open dialog must not hold up further clicks on its row. */
function swing(actor: Actor, weapon: string, dialog: boolean): unknown {
  const made = attempt(() => attack(actor, weapon, { dialog }));
  return dialog || made;
}

const ACTIONS: Record<string, SheetAction> = {
  attack: (actor, { key = "" }, { shiftKey }) => swing(actor, key, shiftKey !== setting("clickOpensDialog")),
  attackOptions: (actor, { key = "" }) => swing(actor, key, true),
  handle(actor, { key = "", value = "" }) {
    const arm = findArm(actor, key);
    return HANDLINGS[value]?.isOffered(arm) && HANDLINGS[value].run(actor, arm);
  },
  act: (actor, { value }) =>
    actionsFor(actor)
      .find(({ id }) => id === value)
      ?.run(),
  lift: (actor, { value = "", at }) => lift(actor, value, at || undefined),
  addGear: (actor, { type = "" }) => addGear(actor, type),
  editBody,
  fitArmour: (actor, { key = "" }) => fitArmour(actor, key),
  mend: (actor, { key = "" }) => mend(actor, key),
};

export const SHEET: SheetParts = {
  page: { id: "combat", template: "combat/page", context: pageOf },
  drop,
  actions: Object.fromEntries(Object.entries(ACTIONS).map(([name, action]) => [name, owned(action)])),
  fields: {
    hitPoints: (actor, typed, change) => setHitPoints(actor, restOf(change), typed),
    actionPoints: (actor, _, change) => setActionPoints(actor, numberIn(change, 0, LIMITS.score)),
    stated: state,
    ammunition: setLeft("spent", "ammunition"),
    weaponHitPoints: setLeft("damage", "hitPoints"),
    condition: (actor, id) => isCondition(id) && toggle(actor, id, true),
  },
};
