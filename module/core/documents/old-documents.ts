/** Finds what is still stored in an earlier format. */

import { isOld, tokenFormatOf, type Migrated, type Old } from "./migrating.ts";

const { isEmpty } = foundry.utils;

export type Document = Actor | Item | ChatMessage;

export interface OldPack {
  pack: foundry.documents.collections.CompendiumCollection.Any;
  ids: string[];
}

export function migrationOf({ _source: stored }: Document): Migrated | undefined {
  return (stored as Old).system?.migratedFrom ?? undefined;
}

/** Reading `token.delta` would build the token's actor. */
function deltaOf({ _source: stored }: TokenDocument): Old {
  return (stored as Old).delta ?? {};
}

export function hasOldChanges(token: TokenDocument): boolean {
  const { system } = deltaOf(token);
  return !isEmpty(system ?? {}) && isOld(tokenFormatOf(system));
}

/** Those that it only inherits are its base actor's to write. */
export function oldItemIds(token: TokenDocument): string[] {
  const items: Old[] = deltaOf(token).items ?? [];
  return items.filter(({ system }) => isOld(system?.format) || system?.migratedFrom).map(({ _id }) => _id);
}

export function oldTokens(): TokenDocument[] {
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.contents)
    .filter((token) => !token.actorLink && token.baseActor && (hasOldChanges(token) || oldItemIds(token).length));
}

/** An index holds what is stored, so a pack with nothing old in it is never loaded. */
export async function oldPacks(): Promise<OldPack[]> {
  const found: OldPack[] = [];
  for (const pack of game.packs.filter(({ locked, documentName }) => !locked && /^(Actor|Item)$/.test(documentName))) {
    const options: object = { fields: ["system.format"] };
    const index: Iterable<Old> = await pack.getIndex(options);
    const ids = [...index].filter(({ system }) => isOld(system?.format)).map(({ _id }) => _id);
    if (ids.length) found.push({ pack, ids });
  }
  return found;
}

export function isWorldOld(): boolean {
  const owned = game.actors.contents.flatMap(({ items }) => items.contents);
  return [...game.actors, ...owned, ...game.items, ...game.messages].some(migrationOf) || oldTokens().length > 0;
}
