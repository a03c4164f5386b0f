/** Reads a paste away from the page, and keeps it. It is built into a script of its own, which has no Foundry. */

import type { Correction } from "../../import/correct.ts";
import { ImportError, type ImportErrorReason } from "../../import/errors.ts";
import { readCharacters } from "../../import/read.ts";
import { Session } from "../../import/session.ts";

const session = new Session((faces) => 1 + Math.floor(Math.random() * faces));

const CALLS = {
  read: (text: string, attributes: string[]) =>
    session.read(text, { attributes, onProgress: (progress) => postMessage({ progress } satisfies Reply) }),
  page: (page: number, problemPage: number) => session.page(page, problemPage),
  correct: (index: number, correction: Correction) => session.correct(index, correction),
  roll: (index: number, count: number) => session.roll(index, count),
  made: (page: number) => session.made(page),
};

export type Calls = typeof CALLS;

/** Each call has one answer, in the order of the calls. Progress may come before it. */
export type Reply = { progress: number } | { result: unknown } | { reason: ImportErrorReason; detail: string };

addEventListener("message", ({ data: { name, values } }: MessageEvent<{ name: keyof Calls; values: unknown[] }>) => {
  try {
    postMessage({ result: Reflect.apply(CALLS[name], undefined, values) } satisfies Reply);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    postMessage({ reason: error.reason, detail: error.detail } satisfies Reply);
  }
});

// The vocabulary is indexed, and its patterns are compiled, while the GM finds something to paste.
readCharacters("Rat\nSTR 2, CON 6\nSkills: Evade 40%\nCombat Style: Bite 30%\nWeapons: Bite 1d3\n1-20 Body 0/2");
