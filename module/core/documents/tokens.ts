/** With no scene, or the canvas switched off, there are no tokens, and every flow goes on without them. */

import { isKnackActor } from "./actors.ts";

function actorsOf(tokens: Iterable<{ actor?: Actor | null }>): Actor[] {
  return [...new Set([...tokens].map(({ actor }) => actor).filter(isKnackActor))];
}

export function selectedActors(): Actor[] {
  return actorsOf(canvas.tokens?.controlled ?? []);
}

export function targetedActors(): Actor[] {
  return actorsOf(game.user.targets);
}

/** The actor of the token that this user sees at a point of the scene, as for a drop. Of several, the highest. */
export function actorUnder({ x, y }: { x: number; y: number }): Actor | undefined {
  const there = canvas.tokens?.placeables.filter(({ isVisible, bounds }) => isVisible && bounds.contains(x, y)) ?? [];
  return actorsOf(there.sort((a, b) => a.document.elevation - b.document.elevation)).at(-1);
}

/**
 * The sidebar's actors, and the unlinked tokens' of the scene in view. Asking a token for its actor builds that actor,
 * so other scenes are left alone, and so are the tokens that are not wanted.
 */
export function actorsAtHand(isWanted: (token: TokenDocument) => boolean = () => true): Actor[] {
  const tokens = game.scenes.current?.tokens.filter((token) => !token.actorLink && isWanted(token)) ?? [];
  return [...game.actors.filter(isKnackActor), ...actorsOf(tokens)];
}

/** The token that an actor appears as: its own, or of its linked ones the selected, else one in view, else any. */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  const linked = actor.getDependentTokens().filter(({ actorLink, parent }) => actorLink && parent);
  return (
    linked.find(({ object }) => object?.controlled) ??
    linked.find(({ parent }) => parent === game.scenes.current) ??
    linked[0]
  );
}

/** A player's actor, or one whose token is friendly to theirs. */
export function isFriendly(actor: Actor): boolean {
  return actor.hasPlayerOwner || tokenOf(actor)?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}
