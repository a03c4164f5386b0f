/** Cards and the tracker call a fighter by its token's name, so tokens of one NPC are numbered as they are placed. */

import { isKnackActor } from "../../core/documents/actors.ts";

/** The names given to tokens that the server has yet to confirm, as when several are pasted at once. */
const promised = new Set<string>();

function nameApart(token: TokenDocument): void {
  const { name, parent: scene, actorLink, baseActor } = token;
  if (!name || !scene || actorLink || !isKnackActor(baseActor)) return;
  const taken = new Set([...promised, ...scene.tokens.map((other) => other.name)]);
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  promised.add(free);
  if (free !== name) token.updateSource({ name: free });
}

export function numberNamesakes(): void {
  Hooks.on("preCreateToken", nameApart);
  Hooks.on("createToken", ({ name }) => void promised.delete(name));
}
