import type { Grade } from "./grades.ts";

/** Each level of fatigue past Fresh, from mildest to worst, and the standing grade that it imposes. */
export const FATIGUE: readonly { key: string; grade: Grade }[] = [
  { key: "winded", grade: "hard" },
  { key: "tired", grade: "hard" },
  { key: "wearied", grade: "formidable" },
  { key: "exhausted", grade: "formidable" },
  { key: "debilitated", grade: "herculean" },
  { key: "incapacitated", grade: "herculean" },
  { key: "semi-conscious", grade: "hopeless" },
  { key: "comatose", grade: "hopeless" },
];
