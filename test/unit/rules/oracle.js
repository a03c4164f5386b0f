// The rules once more, written plainly and sharing no code with module/rules, for the tests to compare against.

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export const LADDER = "automatic veryEasy easy standard hard formidable herculean hopeless".split(" ");

/** Rounds a quotient up by counting, with no division. */
export function roundUp(dividend, divisor) {
  let quotient = 0;
  while (quotient * divisor < dividend) quotient++;
  return quotient;
}

export function valueAt(rating, grade, method) {
  const [scaled, flat] = {
    veryEasy: [rating + rating, 40],
    easy: [rating + roundUp(rating, 2), 20],
    standard: [rating, 0],
    hard: [roundUp(rating + rating, 3), -20],
    formidable: [roundUp(rating, 2), -40],
    herculean: [roundUp(rating, 5), -80],
  }[grade] ?? [null];
  if (scaled === null) return null;
  return method === "scaling" ? scaled : Math.max(0, rating + flat);
}

export function level(die, value) {
  if (die === null || value === null) return "failure";
  if (die === 100 || (die === 99 && value <= 100)) return "fumble";
  if (die > 95) return "failure";
  if ((die - 1) * 10 < value) return "critical";
  return die > 5 && die > value ? "failure" : "success";
}

export const WORTH = { fumble: 0, failure: 1, success: 2, critical: 3 };

export function reduce(values) {
  let rest = values;
  while (rest.some((value) => value > 100)) rest = rest.map((value) => value && value - 1);
  return rest;
}

/**
 * The seats that no other seat beats, unless their best is a failure that wins nothing.
 * A seat is `{ level, score }`. The score only parts equal Successes or equal Criticals.
 */
export function winners(seats, { onlySuccessWins, teams } = {}) {
  const beats = (a, b) =>
    a.level === b.level ? WORTH[a.level] > 1 && a.score > b.score : WORTH[a.level] > WORTH[b.level];
  const best = [...seats.keys()].filter((seat) => !seats.some((other) => beats(other, seats[seat])));
  const top = seats[best[0]].level;
  if (top === "fumble") return [];
  if (top === "failure" && (onlySuccessWins || sidesOf(best, teams).length > 1)) return [];
  return best;
}

const sidesOf = (seats, teams) => [...new Set(teams ? seats.map((seat) => teams[seat]) : seats)];

/** Calls `visit` with every way to take one entry from each list. */
export function everyWay(lists, visit, taken = []) {
  if (taken.length === lists.length) visit(taken);
  else for (const entry of lists[taken.length]) everyWay(lists, visit, [...taken, entry]);
}

/** The odds by plain counting, given each seat's equally likely `{ level, score }`. */
export function countOdds(prospects, options = {}) {
  const wins = new Array(options.teams ? Math.max(...options.teams) + 1 : prospects.length).fill(0);
  let [draw, allFail, all] = [0, 0, 0];
  everyWay(prospects, (seats) => {
    const sides = sidesOf(winners(seats, options), options.teams);
    if (sides.length === 1) wins[sides[0]]++;
    else if (sides.length) draw++;
    else allFail++;
    all++;
  });
  return { wins: wins.map((count) => count / all), draw: draw / all, allFail: allFail / all };
}

/** Each seat's rolls: the die that has fallen, or all hundred. */
export function percentileRolls(values, dice = []) {
  return reduce(values).map((value, seat) => {
    const rolls = dice[seat] ? [dice[seat]] : range(1, value === null ? 1 : 100);
    return rolls.map((die) => ({ level: level(die, value), score: die }));
  });
}

/** The first seat's Special Effects, or the second's as a negative number. */
export function lead([first, second], onlySuccessWins) {
  const gap = WORTH[first] - WORTH[second];
  return onlySuccessWins && WORTH[gap > 0 ? first : second] < WORTH.success ? 0 : gap;
}

export const FACES = {
  "1d20": range(1, 20),
  "2d10": range(1, 10).flatMap((first) => range(1, 10).map((second) => first + second)),
};

export function proficiencyLevel(die, { modifier, target, dice, attack }) {
  if (attack && die === 20) return "critical";
  if (attack && die === (dice === "1d20" ? 1 : 2)) return "fumble";
  return die + modifier < target ? "failure" : "success";
}
