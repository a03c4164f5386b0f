/**
 * Writes back what was migrated as it was read. Each document says for itself whether that is still due, so a run that
 * is cut short is taken up by the next, and until then the world plays as it will afterwards.
 */

import { replacement } from "../../foundry/versions.ts";
import { Refusal } from "../refusal.ts";
import { t } from "../text.ts";
import { allMigrations } from "./format.ts";
import { FORMAT, migrateCheck, type Old } from "./migrating.ts";
import { hasOldChanges, migrationOf, oldItemIds, oldTokens, type Document, type OldPack } from "./old-documents.ts";
import { isGM } from "./users.ts";
import { idOf, saved } from "./writes.ts";

const { getProperty } = foundry.utils;

const BATCH = 100;

/** What is read is migrated already, so a diff would come to nothing. */
const OPTIONS = { diff: false, render: false, noHook: true, knackMigration: true };

type Write = () => Promise<unknown>;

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

async function writeToken(token: TokenDocument): Promise<void> {
  const actor = token.parent?.tokens.has(idOf(token)) && token.actor;
  // Until its base actor is written, what is due to that would pass for the token's own.
  if (!actor || !token.baseActor || migrationOf(token.baseActor)) return;
  const items = oldItemIds(token).flatMap((id) => actor.items.get(id) ?? []);
  for (const write of writesFor(actor.items, items)) await write();
  if (hasOldChanges(token))
    await actor.update({ ...systemChanges(actor), "system.tokenFormat": FORMAT } as Old, OPTIONS);
}

async function packWrites(packs: readonly OldPack[]): Promise<Write[]> {
  const writes: Write[] = [];
  for (const { pack, ids } of packs)
    writes.push(...writesWithItems(pack, (await pack.getDocuments({ _id__in: ids })) as Document[]));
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

export async function writeBack(packs: readonly OldPack[]): Promise<void> {
  const inPacks = await saved(packWrites(packs));
  await perform([
    ...writesWithItems(game.actors, game.actors.contents),
    ...writesFor(game.items, game.items.contents),
    ...oldTokens().map((token) => () => writeToken(token)),
    ...writesFor(game.messages, game.messages.contents),
    ...inPacks,
  ]);
}
