import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { findBrowser } from "../../../tools/browser.js";
import { scratchFolder } from "./scratch.js";

test("finds a browser anywhere on the PATH", () => {
  const [empty, bin] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(bin, "chromium"), "");
  expect(findBrowser({ PATH: [empty, bin].join(delimiter) })).toBe(join(bin, "chromium"));
});

test("prefers the headless shell, wherever it is on the PATH", () => {
  const [first, second] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(first, "chromium"), "");
  writeFileSync(join(second, "chromium-headless-shell"), "");
  expect(findBrowser({ PATH: [first, second].join(delimiter) })).toBe(join(second, "chromium-headless-shell"));
});

test("finds Edge where Windows keeps it", () => {
  const programs = scratchFolder();
  const edge = join(programs, "Microsoft/Edge/Application/msedge.exe");
  mkdirSync(dirname(edge), { recursive: true });
  writeFileSync(edge, "");
  expect(findBrowser({ "PROGRAMFILES(X86)": programs })).toBe(edge);
});
