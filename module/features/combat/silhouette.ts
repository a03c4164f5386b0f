/** A drawing of any plan of body, facing the reader: upright if it has arms, and otherwise spread out like a hide. */

import type { Location } from "../../rules/combat/body.ts";

type Part = Pick<Location, "key" | "kind" | "from">;

/** The body's own right is on the reader's left. */
export const [RIGHT, MIDDLE, LEFT] = [-1, 0, 1];

/** Drawn about its joint, and for the body's left side. The middle of the body is at x = 0, and it is 280 tall. */
interface Shape {
  path: string;
  joint: [x: number, y: number];
  /** Several of one shape on one side fan out over so many degrees, and slide apart by so much. */
  fan?: number;
  slide?: number;
  /** How far below its joint its middle is. */
  drop?: number;
}

/** Each list runs from the back to the front. */
const APPENDAGES = {
  wing: { path: "M0 0Q14-44 50-62q-4 22 4 40-12 8-8 28-14 2-16 20Q14 18 0 26z", joint: [14, 92], slide: 50, drop: -30 },
  fin: { path: "M0-12Q34-2 46 44 20 30 0 22z", joint: [18, 104], slide: 70 },
  tail: {
    path: "M-10 0Q-12 34 4 52q14 16-14 34Q34 72 20 44 8 26 10 0z",
    joint: [0, 190],
    fan: 50,
    drop: 80,
  },
} satisfies Record<string, Shape>;

/** A fin down the back. */
const CREST: Shape = { path: "M0-26Q12 0 3 30L0 22l-3 8Q-12 0 0-26z", joint: [0, 124], slide: 60 };

const UPRIGHT = {
  ...APPENDAGES,
  tail: { path: "M0 8q40 14 48 48 4 24-6 50 24-22 20-54Q54 6 0-10z", joint: [0, 150], fan: 50, drop: 80 },
  leg: {
    path: "M-12 0L13-14q8 30 2 64 4 20-3 52l12 10q1 5-6 5H-1q1-10 0-16-7-26-3-49Q-12 28-12 0z",
    joint: [14, 158],
    fan: -36,
    drop: 70,
  },
  arm: {
    path: "M-3-6Q14-8 17 12l5 32q7 14 9 42 7 8 3 20-7 4-11-4-3-8-1-14Q10 66 7 48L-3 22z",
    joint: [27, 60],
    fan: -40,
    drop: 30,
  },
  abdomen: { path: "M-21 0h42q0 14 6 28L4 46h-8l-23-18q6-14 6-28z", joint: [0, 114], slide: 24, drop: 20 },
  chest: {
    path: "M-8 0H8q6 6 20 8-4 26-2 34-2 14-5 24h-42q-3-10-5-24 2-8-2-34 14-2 20-8z",
    joint: [0, 47],
    slide: 24,
    drop: 20,
  },
  head: { path: "M-7 0v-7q-9-6-9-21c0-22 32-22 32 0q0 15-9 21v7q-7 5-14 0z", joint: [0, 49], fan: 80, drop: -30 },
  crest: CREST,
} satisfies Record<string, Shape>;

const SPREAD = {
  ...APPENDAGES,
  leg: { path: "M0-11Q16-11 28-4l16-4q10 0 10 6T44 6L27 8Q14 12 0 11z", joint: [18, 136], fan: 96, slide: 76 },
  abdomen: { path: "M-21 0h42q8 22 4 42Q20 64 0 64t-25-22q-4-20 4-42z", joint: [0, 134], slide: 30, drop: 20 },
  chest: {
    path: "M-13 0h26q14 10 14 32 0 18-6 32-21 7-42 0-6-14-6-32 0-22 14-32z",
    joint: [0, 72],
    slide: 30,
    drop: 20,
  },
  head: {
    path: "M-13 0q0-8-5-16-4-12 3-22l7-19q8-7 16 0l7 19q7 10 3 22-5 8-5 16-13 7-26 0z",
    joint: [0, 74],
    fan: 80,
    drop: -30,
  },
  crest: CREST,
} satisfies Record<string, Shape>;

/** With an abdomen and no chest, as a spider has, the head reaches back to bear the legs. */
const FUSED = {
  ...SPREAD,
  head: {
    path: "M-21 0q-6-30 3-46-6-20 6-32l2-10 6 6h8l6-6 2 10q12 12 6 32 9 16 3 46-21 7-42 0z",
    joint: [0, 136],
    fan: 80,
    drop: -90,
  },
} satisfies Record<string, Shape>;

/** A body of one location, such as a slime. */
const MASS: Shape = {
  path: "M0-54c26 0 34 24 40 46s24 30 18 48-26 10-38 14-22 6-38 0-36 4-40-14 12-26 18-48S-26-54 0-54z",
  joint: [0, 140],
};

/** An arm or a leg that names no side takes each in turn. */
function sidesOf(body: readonly Part[]): number[] {
  let unplaced = 0;
  return body.map(({ key, kind }) => {
    const isPaired = kind === "arm" || kind === "leg";
    if (!isPaired && kind !== "limb") return MIDDLE;
    if (key.includes("right")) return RIGHT;
    if (key.includes("left")) return LEFT;
    if (!isPaired) return MIDDLE;
    return unplaced++ % 2 ? LEFT : RIGHT;
  });
}

function shapesFor(body: readonly Part[]): Record<string, Shape> {
  const kinds = new Set(body.map(({ kind }) => kind));
  if (kinds.has("arm")) return UPRIGHT;
  return kinds.has("abdomen") && !kinds.has("chest") ? FUSED : SPREAD;
}

function shapeName({ key, kind }: Part, side: number): string {
  if (kind !== "limb") return kind;
  if (side === MIDDLE) return /\bfin\b/.test(key) ? "crest" : "tail";
  return key.includes("wing") ? "wing" : "fin";
}

/** Each part with its side, its outline, and its depth from the top. They come in the order in which to draw them. */
export function silhouetteOf<P extends Part>(body: readonly P[]) {
  const shapes = shapesFor(body);
  const [sides, layers] = [sidesOf(body), Object.values(shapes)];
  const placed = body.map((part, index) => {
    const side = sides[index] ?? MIDDLE;
    const shape = body.length > 1 ? shapes[shapeName(part, side)] : undefined;
    return { part, side, shape: shape ?? MASS };
  });
  // The higher on the d20, the nearer the head.
  placed.sort((a, b) => layers.indexOf(a.shape) - layers.indexOf(b.shape) || b.part.from - a.part.from);

  return placed.map((one) => {
    const { part, side, shape } = one;
    const { path, joint, fan = 0, slide = 0, drop = 0 } = shape;
    const alike = placed.filter((other) => other.shape === shape && other.side === side);
    const share = alike.length > 1 ? alike.indexOf(one) / (alike.length - 1) - 0.5 : 0;
    const [x, y] = [joint[0], joint[1] + slide * share];
    const transform = `scale(${side || 1} 1) translate(${x} ${y}) rotate(${fan * share})`;
    return { part, side, path, transform, depth: y + drop };
  });
}
