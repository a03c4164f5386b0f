/** What the blows of a random run add up to, going by every message that the server took, deleted or not. */

/** The key of a location, from the line of a card that tells of a wound to it. Health goes unnamed. */
const keyIn = ({ location = "health" }) =>
  (location.key?.split(".").at(-1) ?? location.text ?? location).toLowerCase().replace(/ /g, "-");

/**
 * By actor and location, the damage of the last landing of each card that was not undone. `isTooLate(card, actor)` tells
 * of an Undo that the actor's ledger never had in time.
 */
export function blowsIn(messages, isTooLate) {
  const ofType = (wanted) => messages.filter(({ type }) => type === wanted).map(({ system }) => system);
  const undone = new Set(ofType("amendment").flatMap(({ kind, card }) => (kind === "undo" ? card : [])));
  const groupOf = (card) => messages.find(({ _id }) => _id === card).system.group;
  const latest = new Map(ofType("landing").map((landing) => [`${landing.card} ${landing.actor}`, landing]));
  const blows = [];
  for (const { card, actor, told } of latest.values()) {
    if (undone.has(groupOf(card)) && !isTooLate(card, actor)) continue;
    for (const { values } of told.lines.map(({ text }) => text))
      if (values?.damage) blows.push({ actor, location: keyIn(values), damage: values.damage });
  }
  return blows;
}
