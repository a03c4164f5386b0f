/** The calls that one change of turn makes on the active GM, in order, as `[method, ...arguments]`. */
export function* turnEvents(combat, prior, current) {
  const [before, now] = [prior, current].map(({ combatantId }) => combat.combatants.get(combatantId));
  const turnOf = ({ round, turn }) => ({ round, turn, skipped: false });
  const isSameRound = current.round === prior.round;
  if (current.round < prior.round || (isSameRound && current.combatantId === prior.combatantId)) return;
  if (isSameRound && prior.combatantId && !before) {
    if (now) yield ["_onStartTurn", now, turnOf(current)];
    return;
  }
  if (isSameRound && (current.turn ?? -1) < (prior.turn ?? -1)) return;

  if (before && prior.round) yield ["_onEndTurn", before, turnOf(prior)];
  for (let round = Math.max(prior.round, 1); round <= current.round; round++) {
    if (round > prior.round) yield ["_onStartRound", { round, skipped: round < current.round }];
    const first = round === prior.round ? (prior.turn ?? -1) + 1 : 0;
    const end = Math.min(round === current.round ? (current.turn ?? 0) : Infinity, combat.turns.length);
    for (let turn = first; turn < end; turn++) {
      for (const method of ["_onStartTurn", "_onEndTurn"])
        yield [method, combat.turns[turn], { round, turn, skipped: true }];
    }
    if (round < current.round) yield ["_onEndRound", { round, skipped: round > prior.round }];
  }
  if (now) yield ["_onStartTurn", now, turnOf(current)];
}
