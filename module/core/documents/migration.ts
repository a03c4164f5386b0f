/**
 * Writes back what was migrated as it was read. Each document says for itself whether that is still due, so a run that
 * is cut short is taken up by the next, and until then the world plays as it will afterwards.
 */

import { replacement } from "../../foundry/versions.ts";
import { hasPast } from "../ledger/ledger.ts";
import { poolNames, poolOf } from "../ledger/pools.ts";
import { totalsKey } from "../ledger/replay.ts";
import { attempt, exclusively, Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { allMigrations } from "./format.ts";
import { FORMAT, isOld, migrateCheck, tokenFormatOf, type Migrated, type Old } from "./migrating.ts";
import { isGM } from "./users.ts";
import { idOf, saved } from "./writes.ts";

const { getProperty, isEmpty, setProperty } = foundry.utils;

const BATCH = 100;

/** What is read is migrated already, so a diff would come to nothing. */
const OPTIONS = { diff: false, render: false, noHook: true, knackMigration: true };

type Document = Actor | Item | ChatMessage;
type Write = () => Promise<unknown>;

export function isWriteBack(options: object): boolean {
  return "knackMigration" in options;
}

function migrationOf({ _source: stored }: Document): Migrated | undefined {
  return (stored as Old).system?.migratedFrom ?? undefined;
}

function systemChanges(document: Document): Old {
  const { changed = [], replaced = [] } = migrationOf(document) ?? {};
  const system: Old = { ...document.toObject().system, migratedFrom: null };
  if (replaced.includes("")) return replacement("system", system);
  const isThere = (path: string) => getProperty(system, path) !== undefined;
  return Object.assign(
    { "system.migratedFrom": null },
    ...changed.filter(isThere).map((path) => ({ [`system.${path}`]: getProperty(system, path) })),
    ...replaced.filter(isThere).map((path) => replacement(`system.${path}`, getProperty(system, path))),
  );
}

/** A damaged Roll stays as it is. */
function migratedRoll(stored: string, from: number): string {
  try {
    const roll = JSON.parse(stored);
    if (roll.options.check) migrateCheck(roll.options.check, from, allMigrations());
    return JSON.stringify(roll);
  } catch {
    return stored;
  }
}

function messageChanges(message: ChatMessage): Old {
  const stored: Old = message._source;
  const from = migrationOf(message)?.format ?? FORMAT;
  const system = { ...stored.system, migratedFrom: null };
  // Leave to try again holds where a GM wrote the message last, which this write must not make true of a player's.
  if (system.ruling === "allowed" && !isGM(message._stats.lastModifiedBy)) system.ruling = "";
  return { ...replacement("system", system), rolls: stored.rolls.map((roll: string) => migratedRoll(roll, from)) };
}

function changesOf(document: Document): Old {
  return document instanceof ChatMessage ? messageChanges(document) : systemChanges(document);
}

/** The writes for those of a collection's documents that are due. Each looks again when its turn comes. */
function writesFor(collection: { get(id: string): unknown }, documents: readonly Document[]): Write[] {
  const due = documents.filter(migrationOf);
  return Array.from({ length: Math.ceil(due.length / BATCH) }, (_, index) => async () => {
    const batch = due.slice(index * BATCH, (index + 1) * BATCH).filter((one) => collection.get(idOf(one)));
    const changes = batch.filter(migrationOf).map((one) => ({ _id: one.id, ...changesOf(one) }));
    const [first] = batch;
    if (!first || !changes.length) return;
    const type: { updateDocuments(changes: unknown, operation: unknown): Promise<unknown> } =
      CONFIG[first.documentName].documentClass;
    await type.updateDocuments(changes, { ...OPTIONS, parent: first.parent, pack: first.pack });
  });
}

/** An actor comes after its Items, because a pack's index tells only of the actor's format. */
function writesWithItems(collection: { get(id: string): unknown }, documents: readonly Document[]): Write[] {
  const actors = documents.filter((one) => one instanceof Actor);
  const itemsOf = (actor: Actor) => ({ get: (id: string) => collection.get(idOf(actor)) && actor.items.get(id) });
  return [
    ...actors.flatMap((actor) => writesFor(itemsOf(actor), actor.items.contents)),
    ...writesFor(collection, documents),
  ];
}

/** Reading `token.delta` would build the token's actor. */
function deltaOf({ _source: stored }: TokenDocument): Old {
  return (stored as Old).delta ?? {};
}

function hasOldChanges(token: TokenDocument): boolean {
  const { system } = deltaOf(token);
  return !isEmpty(system ?? {}) && isOld(tokenFormatOf(system));
}

/** Those that it only inherits are its base actor's to write. */
function oldItemIds(token: TokenDocument): string[] {
  const items: Old[] = deltaOf(token).items ?? [];
  return items.filter(({ system }) => isOld(system?.format) || system?.migratedFrom).map(({ _id }) => _id);
}

async function writeToken(token: TokenDocument): Promise<void> {
  const actor = token.parent?.tokens.has(idOf(token)) && token.actor;
  // Until its base actor is written, what is due to that would pass for the token's own.
  if (!actor || !token.baseActor || migrationOf(token.baseActor)) return;
  const items = oldItemIds(token).flatMap((id) => actor.items.get(id) ?? []);
  for (const write of writesFor(actor.items, items)) await write();
  if (hasOldChanges(token))
    await actor.update({ ...systemChanges(actor), "system.tokenFormat": FORMAT } as Old, OPTIONS);
}

function tokenWrites(): Write[] {
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .filter((token) => !token.actorLink && token.baseActor && (hasOldChanges(token) || oldItemIds(token).length))
    .map((token) => () => writeToken(token));
}

/** An index holds what is stored, so a pack with nothing old in it is never loaded. */
async function packWrites(): Promise<Write[]> {
  const writes: Write[] = [];
  for (const pack of game.packs.filter(({ locked, documentName }) => !locked && /^(Actor|Item)$/.test(documentName))) {
    const index: Iterable<Old> = await pack.getIndex({ fields: ["system.format"] as never[] });
    const ids = [...index].filter(({ system }) => isOld(system?.format)).map(({ _id }) => _id);
    if (ids.length) writes.push(...writesWithItems(pack, (await pack.getDocuments({ _id__in: ids })) as Document[]));
  }
  return writes;
}

async function perform(writes: readonly Write[]): Promise<void> {
  if (!writes.length) return;
  const progress = ui.notifications.info(t("Migration.running"), { progress: true, console: false });
  try {
    for (const [done, write] of writes.entries()) {
      if (!game.user.isActiveGM) return progress.remove();
      await saved(write());
      progress.update({ pct: done / writes.length });
    }
    progress.update({ pct: 1, message: t("Migration.done") });
  } catch (error) {
    progress.remove();
    throw error instanceof Refusal ? new Refusal("NotMigrated", { cause: error.message }) : error;
  }
}

async function writeBack(): Promise<void> {
  const packs = await saved(packWrites());
  await perform([
    ...writesWithItems(game.actors, game.actors.contents),
    ...writesFor(game.items, game.items.contents),
    ...tokenWrites(),
    ...writesFor(game.messages, game.messages.contents),
    ...packs,
  ]);
}

/** It falls to whoever is the active GM at the start, or becomes so when another leaves. */
export function registerWriteBack(): void {
  const run = () => game.user.isActiveGM && void exclusively("migration", () => attempt(writeBack));
  Hooks.once("ready", () => {
    Hooks.on("userConnected", (user, isConnected) => void (user.isGM && !isConnected && run()));
    run();
  });
}

/**
 * Format 1 let a pool be overdrawn, which would swallow a later rise in its maximum. The maximum depends on effects,
 * which a migration cannot see, so the first write to the prepared actor forgives the excess.
 */
function forgiveOverdrafts(actor: Actor, changes: object): void {
  for (const book of actor.isToken ? (["token"] as const) : (["actor", "token"] as const)) {
    const { totals } = actor.system.ledger[book];
    const key = Object.keys(totals).sort().at(-1) ?? totalsKey(0);
    for (const name of poolNames()) {
      const { max } = poolOf(actor, name);
      if (Number(totals[key]?.states[name]) > max)
        setProperty(changes, `system.ledger.${book}.totals.${key}.states.${name}`, max);
    }
  }
}

/** Adds to an actor's update what its format needs. With `isWhole`, the update replaces all that it stores. */
export function keepFormat(actor: Actor, changes: object, isWhole: boolean): void {
  const { token } = actor;
  if (!isWhole && migrationOf(actor) && !hasPast(actor)) forgiveOverdrafts(actor, changes);
  if (!getProperty(changes, "system")) return;
  if (isWhole || (token && !hasOldChanges(token))) setProperty(changes, "system.tokenFormat", token ? FORMAT : null);
}
