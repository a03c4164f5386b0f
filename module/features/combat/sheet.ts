/** What the sheet's combat page does. */

import { catalogue } from "../../core/documents/catalogue.ts";
import { formulaProblem } from "../../core/documents/editors.ts";
import { create, update } from "../../core/documents/writes.ts";
import { attempt, Refusal } from "../../core/refusal.ts";
import { requireOwner } from "../../core/secrecy.ts";
import { setting } from "../../core/settings.ts";
import { takeDrop } from "../../core/sheets/actor-parts.ts";
import type { Page, SheetAction } from "../../core/sheets/seams.ts";
import { openSheet } from "../../core/sheets/sheet.ts";
import { t, typeLabel } from "../../core/text.ts";
import type { Change } from "../../core/windows/application.ts";
import { numberIn, select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import { isCondition } from "../../rules/combat/conditions.ts";
import { readDamage } from "../../rules/combat/damage.ts";
import { LIMITS } from "../../rules/limits.ts";
import { changeBody, injuriesOf, lift, locationsOf, toggle } from "../body/index.ts";
import { ArmourModel, changeGear, gearOf } from "../equipment/index.ts";
import { actionsFor } from "./actions.ts";
import { findArm } from "./arms.ts";
import { attack } from "./attack.ts";
import { changeBodyOf, editBody } from "./changing-body.ts";
import { HANDLINGS } from "./handling.ts";
import { setHitPoints } from "./harm.ts";
import { askLocations } from "./location-prompt.ts";
import { loadMoves } from "./moves.ts";
import { pageOf } from "./page.ts";
import { setActionPoints } from "./prices.ts";

/** Offers the compendia's, which come as if they were dropped here, or a blank one to write. */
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
      if (model) return takeDrop(actor, model, { page: "combat" }, actor.isOwner);
      const [blank] = await create("Item", [{ name, type }], actor);
      return openSheet(blank);
    },
  });
}

function fitArmour(actor: Actor, id: string): void {
  const piece: unknown = actor.items.get(id)?.system;
  if (!(piece instanceof ArmourModel)) return;
  const body = locationsOf(actor);
  const fitted = body.flatMap((location) => (piece.fits(location) ? location.key : []));
  askLocations(actor, {
    title: t("Fight.fit", { name: piece.label }),
    ticked: fitted,
    submit(keys) {
      const covers = keys.length < body.length ? keys : [];
      return update(piece.parent, { system: keys.length ? { covers, isWorn: true } : { isWorn: false } });
    },
  });
}

function mend(actor: Actor, id: string): Promise<void> {
  if (gearOf(actor)[id]) return changeGear(actor, { item: id, set: { sundered: {}, damage: 0 } });
  return changeBody(
    actor,
    ...Object.entries(injuriesOf(actor).sundered).map(([sunder, lost]) => ({ sunder, amount: -lost })),
  );
}

const restOf = ({ name }: Change) => name.slice(name.indexOf(".") + 1);

/** A blank gives the figure back to the rules. */
function state(actor: Actor, typed: string, change: Change): Promise<void> {
  const [key, text] = [restOf(change), typed.trim()];
  const isFormula = key === "damageModifier";
  if (isFormula && text && !readDamage(text))
    throw new Refusal("BadFormula", { source: t("Fight.figure.damageModifier"), problem: formulaProblem(text) });
  const [least, most] = key === "health" ? [1, LIMITS.rating] : [Number(key === "healingRate"), LIMITS.score];
  const value = isFormula ? text : text ? numberIn(change.control, least, most) : null;
  return update(actor, { [`system.stated.${key}`]: value });
}

function setLeft(field: "spent" | "damage", stat: "ammunition" | "hitPoints") {
  return (actor: Actor, _: string, change: Change) => {
    const { id, stats } = findArm(actor, restOf(change));
    return changeGear(actor, { item: id, set: { [field]: stats[stat] - numberIn(change.control, 0, stats[stat]) } });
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
  lift: (actor, { value = "", at, item }) => lift(actor, value, { at, item }),
  addGear: (actor, { type = "" }) => (type === "body" ? changeBodyOf(actor) : addGear(actor, type)),
  editBody,
  fitArmour: (actor, { key = "" }) => fitArmour(actor, key),
  mend: (actor, { key = "" }) => mend(actor, key),
};

const PAGE: Page = {
  context: pageOf,
  actions: Object.fromEntries(Object.entries(ACTIONS).map(([name, action]) => [name, owned(action)])),
  fields: {
    hitPoints: (actor, typed, change) => setHitPoints(actor, restOf(change), typed),
    actionPoints: (actor, _, change) => setActionPoints(actor, numberIn(change.control, 0, LIMITS.score)),
    stated: state,
    ammunition: setLeft("spent", "ammunition"),
    weaponHitPoints: setLeft("damage", "hitPoints"),
    condition: (actor, id) => isCondition(id) && toggle(actor, id, true),
  },
};

export async function combatPage(): Promise<Page> {
  await loadMoves();
  return PAGE;
}
