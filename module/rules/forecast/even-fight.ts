/** How many of one foe make an even fight. */

/** A side with a lead of more than this wins over two fights for each that it loses. */
const CLEAR_LEAD = 1 / 3;

export interface EvenFight {
  count: number;
  /** Even one is clearly too many, or even the most are clearly too few. */
  verdict: "even" | "tooMany" | "tooFew";
}

/**
 * `leadOf` gives how much more often their side wins than loses with so many of them, from −1 to 1. More of them never
 * do worse, so the count is doubled until they lead, and the gap is then halved.
 */
export async function evenFight(leadOf: (count: number) => Promise<number>, most: number): Promise<EvenFight> {
  let few = { count: 0, lead: -Infinity };
  let many = { count: Infinity, lead: Infinity };
  while (few.count < most && many.count - few.count > 1) {
    const doubled = Math.min(most, 2 * few.count || 1);
    const count = many.count === Infinity ? doubled : Math.floor((few.count + many.count) / 2);
    const lead = await leadOf(count);
    if (lead < 0) few = { count, lead };
    else many = { count, lead };
  }
  const { count, lead } = -few.lead < many.lead ? few : many;
  if (count === 1 && lead > CLEAR_LEAD) return { count, verdict: "tooMany" };
  return { count, verdict: count === most && lead < -CLEAR_LEAD ? "tooFew" : "even" };
}
