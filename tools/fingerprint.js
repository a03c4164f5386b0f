// @ts-check
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { inProject, pathsAt } from "./project.js";

/** Holds the fingerprints of what the last build read and wrote. */
export const LAST_BUILD = inProject("dist/.fingerprint");

const CONFIGS = ["system.json", "package-lock.json", "rollup.config.js", "tsconfig.json"];
export const SOURCES = ["module", "packs", "lang", "tools", ...CONFIGS];
export const OUTPUTS = ["dist/knack.js", "dist/chunks", "dist/lang", "dist/types", "dist/packs"];

/** LevelDB rewrites its files whenever it opens them, so a pack's stamp stands for it. */
const isTelling = (/** @type {string} */ path) => !path.startsWith("dist/packs") || path.endsWith(".stamp");

/** @param {string[]} paths Files and folders of the checkout. */
export function fingerprintOf(paths) {
  const hash = createHash("sha1");
  const files = paths.flatMap((path) => pathsAt(inProject(), path));
  for (const path of files.filter(isTelling).sort()) hash.update(path).update(readFileSync(inProject(path)));
  return hash.digest("hex");
}
