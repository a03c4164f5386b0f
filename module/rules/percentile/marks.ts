import type { Account } from "../ledger.ts";
import type { Entry } from "../log.ts";

export type FumbleMark = Pick<Entry, "ability" | "award"> & { time: number };

/** A Fumble's mark comes and goes with its roll, so it is in the ledger. A skill has one for each award at most. */
export const MARKS: Account<Record<string, FumbleMark>, FumbleMark> = {
  opening: {},
  apply: (marks, mark) => ({ ...marks, [`${mark.ability}-${mark.award}`]: mark }),
};

/** What a mark is in the log. */
export function fumbleLine({ ability, time }: FumbleMark): Pick<Entry, "key" | "kind" | "gain"> {
  return { key: `fumble-${ability}-${time}`, kind: "fumble", gain: 1 };
}
