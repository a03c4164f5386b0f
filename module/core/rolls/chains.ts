/** Which rolls count, as a plain function of message records. Every client derives the same from the same chat. */

interface Holder {
  actor: string;
  owners: readonly string[];
}

export interface RollRecord {
  id: string;
  author: string;
  subject: Holder;
  card: string;
  seat: number;
  follows: string;
  because: string;
  origin: string;
}

export interface SeatRecord {
  subject: Holder;
  /** A roll that was in chat before the card, and holds the seat. */
  adopted: string;
}

export interface Records<R> {
  roll(id: string): R | undefined;
  /** An actor's rolls that build on a message, earliest first. */
  rollsOn(id: string, actor: string): R[];
  seats(card: string): readonly SeatRecord[] | undefined;
  isGM(user: string): boolean;
}

/** Whether a roll repeats the check of the one before it, and stands in its place. */
export function isReplacement({ because }: Pick<RollRecord, "because">): boolean {
  return !["", "retry", "anyway"].includes(because);
}

export class Chains<R extends RollRecord> {
  readonly #records: Records<R>;

  constructor(records: Records<R>) {
    this.#records = records;
  }

  /** The rolls that build on a message and were made for an actor by someone who may. */
  #rollsOn(id: string, { actor, owners }: Holder): R[] {
    return this.#records
      .rollsOn(id, actor)
      .filter(({ author }) => owners.includes(author) || this.#records.isGM(author));
  }

  /** The earliest answer holds a seat, whatever order the messages arrived in. */
  answerTo(card: string, index: number): R | undefined {
    const seat = this.#records.seats(card)?.[index];
    if (!seat) return undefined;
    const answers = this.#rollsOn(card, seat.subject);
    return this.#records.roll(seat.adopted) ?? answers.find((roll) => roll.seat === index && !roll.follows);
  }

  /** The retry or replacement that counts: the earliest. A replacement is never replaced. */
  followerOf(roll: R): R | undefined {
    return this.#rollsOn(roll.id, roll.subject).find(
      (next) => next.follows === roll.id && !(isReplacement(next) && isReplacement(roll)),
    );
  }

  /** The roll that stands in the end, and with `retries` after those too. */
  lastOf(roll: R, { retries = false } = {}): R {
    const next = this.followerOf(roll);
    return next && (retries || next.because !== "retry") ? this.lastOf(next, { retries }) : roll;
  }

  /** The roll that began an attempt: the one that was replaced, or this one. */
  firstOf(roll: R): R {
    const earlier = roll.because === "retry" ? undefined : this.#records.roll(roll.follows);
    return earlier ? this.firstOf(earlier) : roll;
  }

  /** The rolls that went for the same seat, or to follow the same roll, earliest first. */
  rivalsOf(roll: R): R[] {
    return this.#rollsOn(roll.follows || roll.card, roll.subject).filter(
      ({ follows, seat }) => follows === roll.follows && seat === roll.seat,
    );
  }

  /** False for a doubled answer or follow-up, one from a user with no right to it, and one cut off by a deletion. */
  counts(roll: R): boolean {
    const earlier = this.#records.roll(roll.follows);
    if (earlier) return this.followerOf(earlier) === roll && this.counts(earlier);
    if (this.#records.seats(roll.card)) return this.answerTo(roll.card, roll.seat) === roll;
    // Where the start of the chain has been tidied away, the rest reads as it did.
    return !this.#records.roll(roll.origin) && (this.rivalsOf(roll)[0] ?? roll) === roll;
  }
}
