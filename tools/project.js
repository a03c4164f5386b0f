// @ts-check
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";

/**
 * A path in the checkout, wherever the tool was started from.
 * @param {string[]} parts
 */
export function inProject(...parts) {
  return resolve(import.meta.dirname, "..", ...parts);
}

/** @param {string} path A JSON file in the checkout. */
export function readJson(path) {
  return JSON.parse(readFileSync(inProject(path), "utf8"));
}

/**
 * The files at or under a path, but for hidden ones, by their paths from `root`.
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
export function pathsAt(root, path) {
  const place = resolve(root, path);
  if (!existsSync(place)) return [];
  if (statSync(place).isFile()) return [path];
  return readdirSync(place).flatMap((name) => (name.startsWith(".") ? [] : pathsAt(root, `${path}/${name}`)));
}

/**
 * Runs `main` if the module was started from the command line, not imported. A refusal is one line, with no stack.
 * @param {ImportMeta} meta
 * @param {(argument: string | undefined) => void | Promise<void>} main
 */
export async function runAsCommand(meta, main) {
  const [, script, argument] = process.argv;
  if (!existsSync(script) || realpathSync(script) !== meta.filename) return;
  try {
    await main(argument);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
