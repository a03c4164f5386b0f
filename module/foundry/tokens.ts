/** With no scene, or the canvas switched off, there are no tokens, and every flow goes on without them. */

function actorsOf(tokens: Iterable<{ actor?: Actor | null }>): Actor[] {
  return [...new Set([...tokens].flatMap(({ actor }) => actor ?? []))];
}

export function selectedActors(): Actor[] {
  return actorsOf(canvas.tokens?.controlled ?? []);
}

export function targetedActors(): Actor[] {
  return actorsOf(game.user.targets);
}
