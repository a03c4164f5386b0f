/**
 * The odds of an exchange by going through every roll, written from the rules and sharing no code with module/rules.
 * It uses nothing outside itself, so that the benchmark can send it to a page.
 */
export function countExchange({ attack, defence, locations }) {
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const half = (number) => Math.ceil(number / 2);
  const sizeOf = (name) => ["small", "medium", "large", "huge", "enormous"].indexOf(name);

  function rollsOf(formula) {
    let rolls = [0];
    for (const [, sign, count, faces] of String(formula).matchAll(/([+-]?)(\d+)(?:d(\d+))?/g)) {
      const signed = (number) => (sign === "-" ? -number : number);
      if (!faces) rolls = rolls.map((roll) => roll + signed(Number(count)));
      for (let die = 0; faces && die < count; die++)
        rolls = rolls.flatMap((roll) => upTo(Number(faces)).map((face) => roll + signed(face)));
    }
    return rolls;
  }

  /** 2 for a Critical, 1 for a Success, and 0 for anything worse. */
  function worth(die, value) {
    if (die > 95) return 0;
    if ((die - 1) * 10 < value) return 2;
    return die <= value || die <= 5 ? 1 : 0;
  }

  function pastParry(damage, parry) {
    if (!parry) return damage;
    const force = attack.isLong && sizeOf(attack.size) > 0 ? sizeOf(attack.size) - 1 : sizeOf(attack.size);
    if (sizeOf(parry) >= force) return 0;
    return sizeOf(parry) === force - 1 ? half(damage) : damage;
  }

  const blows = rollsOf(attack.damage).flatMap((roll) => {
    const own = attack.isHalved ? half(Math.max(0, roll)) : Math.max(0, roll);
    return rollsOf(attack.magic ?? 0).map((extra) => Math.max(0, own + extra));
  });
  const struck = upTo(20).flatMap((die) => locations.findLast(({ from, to }) => from <= die && die <= to) ?? []);
  const isDefended = defence.kind !== "none";
  const excess = Math.max(100, attack.value, isDefended ? defence.value : 0) - 100;
  const counts = { unhurt: 0, minor: 0, serious: 0, major: 0, meanDamage: 0 };
  let all = 0;

  for (const die of attack.die ? [attack.die] : upTo(100)) {
    for (const answer of isDefended ? upTo(100) : [100]) {
      const mine = worth(die, attack.value - excess);
      const theirs = isDefended ? worth(answer, defence.value - excess) : 0;
      const isEvaded = defence.kind === "evade" && (theirs > mine || (theirs === mine && answer > die));
      const parry = defence.kind === "parry" && theirs ? defence.size : undefined;
      for (const blow of blows) {
        for (const { armour = 0, value, max, ward } of struck) {
          const carried = attack.isLong ? half(blow) : blow;
          const passed = Math.min(pastParry(carried, parry), pastParry(carried, ward));
          const damage = mine && !isEvaded ? Math.max(0, passed - Math.max(0, armour)) : 0;
          if (!damage) counts.unhurt++;
          else if (value - damage <= -max) counts.major++;
          else if (value - damage <= 0) counts.serious++;
          else counts.minor++;
          counts.meanDamage += damage;
          all++;
        }
      }
    }
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / all]));
}
