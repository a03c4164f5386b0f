/** The face of each kind of card, whether it came with the script or is loaded on first use. */

import { gathered } from "../features.ts";
import { loaded } from "../load.ts";
import { attempt } from "../refusal.ts";
import type { Card, CardFace, CardType } from "./card-model.ts";

const loads = new Map<string, Promise<unknown>>();
const fetched = new Map<string, CardFace>();

export function typeOf({ parent }: Card): CardType | undefined {
  return gathered(({ cards }) => cards)[parent.type];
}

/** Nothing until `loadFace` has resolved, or if that failed. */
export function faceOfCard(card: Card): CardFace | undefined {
  const type = typeOf(card);
  return type && "load" in type ? fetched.get(card.parent.type) : type;
}

export function loadedFaces(): CardFace[] {
  return [...fetched.values()];
}

/** `onAddenda` is called once a face has come that adds to other cards. */
export async function loadFace(card: Card | undefined, onAddenda: () => void): Promise<void> {
  if (!card) return;
  const [type, name] = [typeOf(card), card.parent.type];
  if (type && "load" in type && !loads.has(name)) {
    const load = async () => {
      const face = await loaded(type.load());
      fetched.set(name, face);
      if (face.addenda) onAddenda();
    };
    loads.set(name, attempt(load));
  }
  await loads.get(name);
}
