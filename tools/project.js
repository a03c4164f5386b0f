// @ts-check
import { readFileSync } from "node:fs";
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
