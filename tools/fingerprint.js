// @ts-check
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { inProject } from "./project.js";

/** Holds the fingerprints of what the last build read and wrote. */
export const LAST_BUILD = inProject("dist/.fingerprint");

export const SOURCES = "module packs lang tools system.json package-lock.json rollup.config.js tsconfig.json".split(
  " ",
);
export const OUTPUTS = "knack.js chunks lang types packs".split(" ").map((name) => join("dist", name));

/** LevelDB rewrites its files whenever it opens them, so a pack's stamp stands for it. */
const isTelling = (/** @type {string} */ path) => !/^dist.packs/.test(path) || path.endsWith(".stamp");

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (!existsSync(inProject(path))) return [];
  if (statSync(inProject(path)).isFile()) return [path];
  return readdirSync(inProject(path)).flatMap((name) => filesAt(join(path, name)));
}

/** @param {string[]} paths Files and folders of the checkout. */
export function fingerprintOf(paths) {
  const hash = createHash("sha1");
  for (const path of paths.flatMap(filesAt).filter(isTelling).sort())
    hash.update(path).update(readFileSync(inProject(path)));
  return hash.digest("hex");
}
