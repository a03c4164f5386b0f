/** Plays whole fights by the table's rules: the order of turns, and rounds until one side is down. */

import { usualOrder } from "../combat/special-effects.ts";
import { nextTurnAfter } from "../combat/turns.ts";
import { attack } from "./attack.ts";
import { Clock } from "./clock.ts";
import { handle, rise } from "./deeds.ts";
import { thrown, type Dice } from "./dice.ts";
import { Dossier } from "./dossier.ts";
import type { LineUp, Profile } from "./line-up.ts";
import { Matchups } from "./matchups.ts";
import { Participant, type Field } from "./participant.ts";
import type { Plan } from "./tactics.ts";
import type { Ending } from "./tally.ts";

/** A fight that has lasted this long is left undecided. */
export const MOST_ROUNDS = 100;

/** A turn that is about to be used. */
export interface Turn {
  round: number;
  fighter: Participant;
  foe: Participant;
  plan: Plan;
}

export class Fight implements Field {
  readonly clock: Clock;
  readonly dice: Dice;
  /** The Special Effects that an NPC would pick, the most telling first. */
  readonly effects: LineUp["effects"];
  readonly matchups = new Matchups();
  readonly participants: readonly Participant[];
  private readonly lineUp: LineUp;
  private readonly sides: readonly Participant[][];
  /** Those of each side who are not down. */
  private readonly standing: Participant[][];
  private isOver: boolean;
  private order: Participant[] = [];
  private watch: ((turn: Turn) => void) | undefined = undefined;

  constructor(lineUp: LineUp, dice: Dice) {
    this.lineUp = lineUp;
    this.dice = dice;
    this.clock = new Clock(lineUp.time);
    this.effects = usualOrder(lineUp.effects);
    const dossiers = new Map<Profile, Dossier>();
    this.participants = lineUp.entrants.map((entrant) => {
      const dossier = dossiers.get(entrant.profile) ?? new Dossier(entrant.profile, lineUp);
      dossiers.set(entrant.profile, dossier);
      return new Participant(entrant, dossier, this);
    });
    this.sides = [0, 1].map((side) => this.participants.filter((one) => one.side === side));
    this.standing = [...this.sides];
    this.isOver = this.standing.some(({ length }) => !length);
  }

  /** Plays one fight, and tells `watch` of each turn. Its fates hold only until the next is played. */
  play(watch?: (turn: Turn) => void): Ending {
    const { clock } = this;
    this.watch = watch;
    clock.reset();
    for (const participant of this.participants) participant.reset();
    this.rollInitiative();
    do this.playRound();
    while (!this.isOver && clock.round < MOST_ROUNDS);
    const [first, second] = this.standing.map(({ length }) => length > 0);
    return { winner: first === second ? undefined : Number(second), rounds: clock.round, fates: this.participants };
  }

  recount(side: number): void {
    this.standing[side] = this.sides[side]?.filter(({ isDown }) => !isDown) ?? [];
    this.isOver = this.standing.some(({ length }) => !length);
  }

  /** Ties go as the rule set says, and then to chance. */
  private rollInitiative(): void {
    const order: Participant[] = [];
    for (const participant of this.participants) {
      participant.initiative = participant.entrant.initiative ?? thrown(this.dice, participant.profile.initiative);
      const place = this.dice.lot(order.length + 1);
      order.push(order[place] ?? participant);
      order[place] = participant;
    }
    this.order = order.sort((a, b) => b.initiative - a.initiative || b.profile.tiebreak - a.profile.tiebreak);
    order.forEach((participant, seat) => (participant.seat = seat));
  }

  private playRound(): void {
    const { countsPoints, hasFatigue } = this.lineUp;
    const order = this.order;
    // A round starts with the first who has any points, once what ended with the last is gone.
    this.clock.startPass(0, { isNewRound: true });
    for (const participant of order) participant.lapse();
    const first = countsPoints ? order.findIndex((one) => one.wholePoints > 0) : 0;
    this.clock.turn = Math.max(0, first);
    for (let seat = 0; seat < this.clock.turn; seat++) order[seat]?.passTurn();
    for (const participant of order) participant.startRound(hasFatigue);
    while (!this.isOver) {
      const fighter = order[this.clock.turn];
      if (fighter && !fighter.isDown) this.takeTurn(fighter);
      if (!this.nextTurn()) return;
    }
  }

  /** Whether the round has another. What lasts some turns can run out only for those whose turn goes by. */
  private nextTurn(): boolean {
    const { clock } = this;
    const order = this.order;
    const last = clock.turn;
    const next = this.lineUp.countsPoints ? nextTurnAfter(last, order) : { turn: last + 1, isNewPass: false };
    if (!next || next.turn >= order.length) return false;
    if (next.isNewPass) clock.startPass(next.turn, { isNewRound: false });
    else clock.turn = next.turn;
    const end = next.turn + (next.isNewPass ? order.length : 0);
    for (let seat = last; seat < end; seat++) order[seat < order.length ? seat : seat - order.length]?.passTurn();
    return true;
  }

  /** Everyone keeps to one foe until that one falls, and then takes another by lot. */
  private foeOf(fighter: Participant): Participant | undefined {
    if (fighter.foe && !fighter.foe.isDown) return fighter.foe;
    const foes = this.standing[1 - fighter.side] ?? [];
    return (fighter.foe = foes[this.dice.lot(foes.length)]);
  }

  private takeTurn(fighter: Participant): void {
    const points = this.lineUp.countsPoints ? fighter.points : Infinity;
    const course = fighter.kit.options(fighter.ailment).courses.find((one) => one.points <= points);
    const foe = course && this.foeOf(fighter);
    if (!course || !foe) return;
    const { plan, kit } = course;
    this.watch?.({ round: this.clock.round, fighter, foe, plan });
    if (plan.does === "rise") rise(fighter, foe, this.dice);
    else if (plan.does === "attack") attack(this, fighter, foe, plan.swing, kit);
    else handle(this, fighter, plan, kit);
  }
}
