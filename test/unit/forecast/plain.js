/**
 * The forecast in its plain form: it keeps each fighter as the ledger does, asks every rule afresh each time, and puts
 * every landing into words. It is the benchmark's baseline, and the tests' oracle: the same dice give the same fights.
 */

import { woundOf } from "../../../module/rules/combat/body.ts";
import { barTo, CONDITIONS, conditionsNow, having, RISING } from "../../../module/rules/combat/conditions.ts";
import { needDamage } from "../../../module/rules/combat/damage.ts";
import { barToDefence, targetsOn, wisestDefence } from "../../../module/rules/combat/defences.ts";
import { NO_ROLL, resolveExchange, takesHold } from "../../../module/rules/combat/exchange.ts";
import { isAtLeast } from "../../../module/rules/combat/figures.ts";
import { changedGear } from "../../../module/rules/combat/gear.ts";
import { gradeOfShotAt } from "../../../module/rules/combat/grades.ts";
import { changedBody, UNHURT } from "../../../module/rules/combat/injuries.ts";
import { afterWound, dealsOf, isEmpty } from "../../../module/rules/combat/landing/dealing.ts";
import { landAtOnce } from "../../../module/rules/combat/landing/land.ts";
import { blowOf, exchangeOdds } from "../../../module/rules/combat/odds.ts";
import { isLegal, seenAs, usualPick } from "../../../module/rules/combat/special-effects.ts";
import * as strain from "../../../module/rules/combat/strain.ts";
import { ambushed, stirring, surpriseOf } from "../../../module/rules/combat/surprise.ts";
import { oddsAgainst } from "../../../module/rules/combat/susceptibility.ts";
import { nextTurnAfter } from "../../../module/rules/combat/turns.ts";
import * as wielding from "../../../module/rules/combat/wielding.ts";
import { Clock } from "../../../module/rules/forecast/clock.ts";
import { thrown } from "../../../module/rules/forecast/dice.ts";
import { MOST_ROUNDS } from "../../../module/rules/forecast/fight.ts";
import { COMBAT } from "../../../module/rules/forecast/line-up.ts";
import { better, isShot, pointsIn, skillIn, valueIn, waysIn } from "../../../module/rules/forecast/plight.ts";
import { byWorth, plansIn } from "../../../module/rules/forecast/tactics.ts";
import { oddsOfCheck, wisestGuard } from "../../../module/rules/proficiencies/blow-odds.ts";
import { exchangeOf } from "../../../module/rules/proficiencies/blow.ts";

function enter({ profile, ...entrant }) {
  const damage = Object.fromEntries(profile.body.map(({ key, value, max }) => [key, max - value]));
  const { conditions, tiredness, gear } = profile;
  const injuries = { ...UNHURT, damage, conditions, tiredness };
  return { ...entrant, profile, injuries, gear, swings: byWorth(profile.swings), wound: "none", spent: 0, seat: 0 };
}

function changeBody(fighter, changes) {
  fighter.injuries = changes.reduce(changedBody, fighter.injuries);
}

function changeGear(fighter, changes = []) {
  fighter.gear = changes.reduce(changedGear, fighter.gear);
}

class PlainFight {
  constructor(lineUp, dice) {
    Object.assign(this, lineUp, { dice, clock: new Clock(lineUp.time), fighters: lineUp.entrants.map(enter) });
  }

  /** All that the rules ask of a fighter, as they are now. */
  stateOf({ id, profile, injuries, gear, seat }) {
    const body = profile.body.map((location) => {
      const value = location.max - injuries.damage[location.key];
      return { ...location, value, wound: woundOf({ ...location, value }) };
    });
    const now = this.clock.nowAt(seat);
    const conditions = conditionsNow({ body, conditions: injuries.conditions }, now, "undead" in profile.traits);
    const arms = wielding.armed(profile.weapons, gear, profile.hands);
    const state = { ...profile, actor: id, profile, body, conditions, arms, now, held: wielding.heldAmong(arms) };
    state.fatigue = injuries.tiredness.levels.length;
    state.points = pointsIn(state);
    state.skill = (keys, harder = 0) => keys.map((key) => skillIn(state, key, harder)).reduce(better, undefined);
    return state;
  }

  isDown(fighter) {
    const state = this.stateOf(fighter);
    if (state.conditions.some(({ id }) => CONDITIONS[id].bars?.includes("act"))) return true;
    return this.countsPoints && !state.points && !barTo(state, "act");
  }

  standing(side) {
    return this.fighters.filter((fighter) => fighter.side === side && !this.isDown(fighter));
  }

  isOver() {
    return [0, 1].some((side) => this.fighters.every((one) => one.side !== side || this.isDown(one)));
  }

  pointsOf(fighter) {
    return Math.max(0, this.stateOf(fighter).points - fighter.spent);
  }

  spend(fighter, points) {
    fighter.spent += points;
    if (points) fighter.lastPass = this.clock.pass;
  }

  land(fighter, deal) {
    if (isEmpty(deal)) return undefined;
    const state = this.stateOf(fighter);
    const landing = landAtOnce(deal, state, { now: state.now, roll: (formula) => thrown(this.dice, formula) });
    changeBody(fighter, landing.body);
    changeGear(fighter, landing.gear);
    fighter.spent += Math.min(landing.points, state.points);
    if (isAtLeast(landing.wound, fighter.wound)) fighter.wound = landing.wound;
    return landing;
  }

  wisest(swing, roll, defender) {
    const { check, strike, takesPoints } = swing;
    const state = this.stateOf(defender);
    if (barToDefence(state, state.now.place) || (takesPoints && !this.pointsOf(defender))) return undefined;
    const ways = waysIn(state, swing, defender.hasAttacked);
    const locations = targetsOn(state, state.held, strike.weapon);
    const odds = (oddsOf) => oddsAgainst(strike, state.traits, oddsOf);
    if (check.rules === "proficiency")
      return wisestGuard(ways, (way) => odds((felt) => oddsOfCheck(check, roll.die, felt, way?.value, locations)));
    return wisestDefence(ways, (way) => {
      const defence = way ? { kind: way.way, value: way.value, size: way.weapon?.size } : { kind: "none" };
      return odds((felt) => exchangeOdds({ attack: { ...blowOf(felt), ...roll }, defence, locations })).meanDamage;
    });
  }

  picks(exchange, sides) {
    const picked = [];
    for (;;) {
      const opening = { exchange, sides, picked, count: exchange.effects };
      const effect = usualPick(this.effects.filter((one) => isLegal(one, opening)));
      if (!effect) return picked;
      picked.push(effect);
    }
  }

  attack(attacker, defender, { swing, gear, points }) {
    const { check, strike, extras, traits } = swing;
    const [own, other] = [this.stateOf(attacker), this.stateOf(defender)];
    const value = isShot(swing) ? valueIn(own, swing, "ranged", gradeOfShotAt(other)) : valueIn(own, swing, "melee");
    if (value === null) return;
    this.spend(attacker, points);
    Object.assign(attacker, { hasAttacked: true, isHolding: !points });
    changeGear(attacker, gear);
    changeBody(attacker, wielding.stancesEnded(own, strike.weapon.item));

    const isPercentile = check.rules === "percentile";
    const rollAt = (value) => ({ value, die: thrown(this.dice, needDamage(isPercentile ? "1d100" : check.dice)) });
    const roll = rollAt(value);
    const way = this.wisest(swing, roll, defender);
    const defence = way && rollAt(way.value);
    if (way) {
      this.spend(defender, points);
      changeBody(defender, wielding.stancesEnded(other, way.id));
      if (way.falls && !having(other, "prone")) changeBody(defender, [{ impose: { id: "prone" } }]);
    }
    const { isAmbush, isKnockout } = surpriseOf(isPercentile ? other : { conditions: [] }, traits);
    const plain = isPercentile
      ? resolveExchange(roll, way?.way ?? "none", defence)
      : exchangeOf(check, roll.die, defence && defence.die + defence.value, strike);
    const exchange = isAmbush ? ambushed(plain) : plain;

    const [first, second] = [attacker, defender].map((fighter) => this.stateOf(fighter));
    const picks = this.picks(exchange, [
      seenAs(first, first.arms, strike.weapon),
      seenAs(second, second.arms, way?.weapon),
    ]);
    const foes = [
      { ...first, weapon: strike.weapon, roll: isPercentile ? roll : null, isKnockout },
      { ...second, weapon: way?.weapon, roll: (isPercentile && defence) || null },
    ];
    const [toAttacker, toDefender] = dealsOf({ exchange, foes, strike, picks, extras });
    const after = afterWound(toAttacker, this.land(defender, toDefender), defender.id);
    this.land(attacker, after.deal);
    changeGear(attacker, after.gear);
    const rouses = !!having(other, "befuddled");
    changeBody(defender, stirring({ rouses, isAmbush }, { combat: COMBAT, round: this.clock.round }));
  }

  rollOf(fighter, skills) {
    const value = this.stateOf(fighter).skill(skills)?.value ?? null;
    return value === null ? NO_ROLL : { value, die: this.dice.face(100) };
  }

  rise(fighter, foe) {
    const roll = this.rollOf(fighter, RISING);
    if (roll === NO_ROLL) return;
    this.spend(fighter, 1);
    if (takesHold(roll, this.rollOf(foe, RISING))) changeBody(fighter, [{ lift: ["prone"] }]);
  }

  handle(fighter, { does, swing, gear, points }) {
    const { weapon } = swing.strike;
    const victim = does === "ready" && this.fighters.find(({ id }) => id === fighter.gear[weapon.item]?.stuckIn);
    const wound = victim && wielding.woundAround(this.stateOf(victim), weapon.item, fighter.id);
    if (!wound) {
      this.spend(fighter, points);
      changeBody(fighter, wielding.wardsLost(this.stateOf(fighter), gear));
      return changeGear(fighter, gear);
    }
    const roll = this.rollOf(fighter, wielding.PULLING);
    if (roll === NO_ROLL) return;
    this.spend(fighter, 1);
    if (!takesHold(roll, NO_ROLL)) return;
    const { body, ...blow } = wielding.pullingFree(weapon, wound);
    this.land(victim, { ...blow, foe: { ...this.stateOf(fighter), roll }, parts: [] });
    changeBody(victim, body);
    changeGear(fighter, gear);
  }

  takeTurn(fighter) {
    const points = this.countsPoints ? this.pointsOf(fighter) : Infinity;
    const plan = plansIn(this.stateOf(fighter), fighter.swings, this.countsPoints).find((one) => one.points <= points);
    if (!plan) return;
    if (!fighter.foe || this.isDown(fighter.foe)) {
      const foes = this.standing(1 - fighter.side);
      fighter.foe = foes[this.dice.lot(foes.length)];
    }
    if (plan.does === "rise") this.rise(fighter, fighter.foe);
    else if (plan.does === "attack") this.attack(fighter, fighter.foe, plan);
    else this.handle(fighter, plan);
  }

  lapse(fighter) {
    changeBody(fighter, [{ lapse: this.clock.nowAt(fighter.seat) }]);
    if (!fighter.injuries.isWornOut) return;
    const tiring = strain.comingDown(this.stateOf(fighter), fighter.injuries.tiredness);
    changeBody(fighter, [...tiring, { isWornOut: false }]);
  }

  startRound(fighter) {
    Object.assign(fighter, { spent: 0, hasAttacked: false, isHolding: false });
    this.lapse(fighter);
    const state = this.stateOf(fighter);
    if (having(state, "dead")) return;
    changeBody(fighter, strain.regenerating(state, strain.regenerationIn(state.traits)));
    if (this.hasFatigue && strain.bleeds(state, state.traits)) changeBody(fighter, strain.tiring("blood", 1));
  }

  playRound(order) {
    const { clock, countsPoints } = this;
    clock.startPass(0, { isNewRound: true });
    for (const fighter of order) this.lapse(fighter);
    const first = countsPoints ? order.findIndex((fighter) => this.stateOf(fighter).points > 0) : 0;
    clock.turn = Math.max(0, first);
    for (const fighter of order) this.startRound(fighter);
    while (!this.isOver()) {
      if (!this.isDown(order[clock.turn])) this.takeTurn(order[clock.turn]);
      const takers = order.map((fighter) => ({
        isReady: !fighter.isHolding && this.pointsOf(fighter) > 0,
        hasActed: fighter.lastPass === clock.pass,
      }));
      const next = countsPoints ? nextTurnAfter(clock.turn, takers) : { turn: clock.turn + 1 };
      if (!next || !order[next.turn]) return;
      if (next.isNewPass) clock.startPass(next.turn, { isNewRound: false });
      else clock.turn = next.turn;
      for (const fighter of order) this.lapse(fighter);
    }
  }

  play() {
    const order = [];
    for (const fighter of this.fighters) {
      fighter.initiative ??= thrown(this.dice, fighter.profile.initiative);
      const place = this.dice.lot(order.length + 1);
      order.push(order[place]);
      order[place] = fighter;
    }
    order.sort((a, b) => b.initiative - a.initiative || b.profile.tiebreak - a.profile.tiebreak);
    order.forEach((fighter, seat) => (fighter.seat = seat));
    do this.playRound(order);
    while (!this.isOver() && this.clock.round < MOST_ROUNDS);

    const left = [0, 1].filter((side) => this.standing(side).length);
    const fates = this.fighters.map((fighter) => {
      const { body, conditions } = this.stateOf(fighter);
      const isDead = conditions.some(({ id }) => id === "dead");
      return { troop: fighter.troop, wound: fighter.wound, isDown: this.isDown(fighter), isDead, body, conditions };
    });
    return { winner: left.length === 1 ? left[0] : undefined, rounds: this.clock.round, fates };
  }
}

export function playPlainly(lineUp, dice) {
  return new PlainFight(lineUp, dice).play();
}

/** All that two plays of one fight have to agree on. */
export function summaryOf({ winner, rounds, fates }) {
  const fateOf = ({ wound, isDown, isDead, body, conditions }) => ({
    ...{ wound, isDown, isDead },
    hitPoints: body.map(({ value }) => value),
    conditions: [...new Set(conditions.map(({ id }) => id))].sort(),
  });
  return { winner, rounds, fates: fates.map(fateOf) };
}
