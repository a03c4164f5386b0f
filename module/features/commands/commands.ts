/** Carries out the commands of links and of the chat. */

import { addressOf } from "../../core/abilities/ability.ts";
import { findAbility, seek } from "../../core/abilities/lookup.ts";
import { isKnackActor, party } from "../../core/documents/actors.ts";
import { selectedActors, targetedActors } from "../../core/documents/tokens.ts";
import { Refusal, requireOneOf } from "../../core/refusal.ts";
import { modeFrom } from "../../core/rolls/path.ts";
import { start } from "../../core/rolls/starting.ts";
import { requireTerms, termsIn } from "../../core/rolls/terms.ts";
import { nameOf } from "../../core/secrecy.ts";
import { t } from "../../core/text.ts";
import { select } from "../../core/windows/fields.ts";
import { ask } from "../../core/windows/prompt.ts";
import type { Command, Side } from "../../import/command.ts";
import { attack, harmAll, ownTargets } from "../combat/index.ts";
import { askContest } from "../contests/index.ts";
import { hazard } from "../hazards/index.ts";
import { requireSave } from "../proficiencies/index.ts";
import { askRequest, requestByName } from "../requests/index.ts";

/** Who a user rolls for: their selected tokens, or else their character. */
function rollers(): Actor[] {
  const selected = selectedActors().filter(({ isOwner }) => isOwner);
  return (selected.length ? selected : [game.user.character]).filter(isKnackActor);
}

/** A side's terms, and who sees the roll. */
function partsOf({ options: { mode, secret, kind, ...situation } }: Side) {
  return { situation, kind, mode: secret ? "blind" : mode };
}

async function soughtIn(actors: Actor[], side: Side) {
  const { situation } = partsOf(side);
  const sought = await seek(actors, side.ability, termsIn(situation));
  requireTerms(sought, situation);
  return { sought, situation };
}

async function rollFor(actors: Actor[], side: Side, dialog: boolean): Promise<void> {
  const { situation, mode } = partsOf(side);
  const intents = [];
  for (const actor of actors) {
    const ability = await findAbility(actor, side.ability, termsIn(situation));
    intents.push({ actor, ability, situation, mode: modeFrom(mode) });
  }
  for (const intent of intents) await start(intent, dialog);
}

async function roll(side: Side, dialog: boolean): Promise<void> {
  const actors = rollers();
  if (actors.length) return rollFor(actors, side, dialog);
  if (game.user.isGM) return askRequest({ ...(await soughtIn(party(), side)), mode: partsOf(side).mode });
  const owned = game.actors.filter((actor) => isKnackActor(actor) && actor.isOwner);
  if (!owned.length) throw new Refusal("NoActor");
  if (owned.length === 1) return rollFor(owned, side, dialog);
  const options = owned.map((actor) => ({ value: actor.uuid, label: nameOf(actor) }));
  const chosen = (uuid?: string) => owned.filter((actor) => actor.uuid === uuid);
  ask({
    title: (await soughtIn(owned, side)).sought.label,
    values: { actor: options[0]?.value },
    form: ({ actor }) => ({
      fields: [{ ...select("actor", t("Contest.actor"), actor, options), autofocus: true }],
      button: t("Roll.roll"),
    }),
    submit: ({ actor }) => rollFor(chosen(actor), side, dialog),
  });
}

async function contest(sides: Side[]): Promise<void> {
  const actors = [...rollers(), ...targetedActors(), ...party()];
  const rows = [];
  for (const side of sides) rows.push(await soughtIn(actors, side));
  const parts = sides.map(partsOf);
  await askContest({
    kind: parts.findLast(({ kind }) => kind)?.kind,
    mode: parts.findLast(({ mode }) => mode)?.mode,
    rows,
  });
}

async function attackWith(side: Side, dialog: boolean): Promise<void> {
  const { situation, mode } = partsOf(side);
  const circumstances = side.options.circumstances?.split(/[\s,]+/);
  const attackers = rollers();
  if (!attackers.length) throw new Refusal("NoActor");
  for (const actor of attackers) await attack(actor, side.ability, { ...situation, circumstances, mode, dialog });
}

/** It falls on the user's targets, or else on whoever they would roll for. */
async function harmWith(side: Side): Promise<void> {
  const { location, armour = "counts", kind } = side.options;
  const ignoreArmour = requireOneOf(armour.toLowerCase(), ["counts", "ignore"]) === "ignore";
  const targets = ownTargets();
  const victims = targets.length ? targets : rollers();
  if (!victims.length) throw new Refusal("NoTarget");
  await harmAll(victims, { damage: side.ability, location, ignoreArmour, kind, mode: partsOf(side).mode });
}

/** A height may follow the name, as in `/hazard Fall 6 m`. */
function hazardWith(side: Side): Promise<unknown> {
  const { situation, mode } = partsOf(side);
  const [, name = side.ability, metres] = /^(fall)\s+(\S+\s*m?)$/i.exec(side.ability) ?? [];
  return hazard(undefined, name, { metres, ...situation, mode });
}

/** A saving throw is an ability like any other, once its attribute is known. */
function saveIn(side: Side): Command {
  return { name: "skill", sides: [{ ...side, ability: addressOf(requireSave(side.ability)) }] };
}

/** `asRequest` makes a request of a roll. */
export async function carryOut({ name, sides }: Command, { dialog = false, asRequest = false } = {}): Promise<unknown> {
  const [side] = sides;
  if (!side) return undefined;
  if (name === "save") return carryOut(saveIn(side), { dialog, asRequest });
  if (name === "contest") return contest(sides);
  if (name === "attack") return attackWith(side, dialog);
  if (name === "hazard") return hazardWith(side);
  if (name === "harm") return harmWith(side);
  if (name === "skill" && !asRequest) return roll(side, dialog);
  const { mode = "public", secret } = side.options;
  return requestByName({ ...partsOf(side).situation, ability: side.ability, mode, secret: !!secret });
}
