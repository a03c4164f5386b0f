import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** Runs in the page. Gives `null` if axe is not there yet. */
async function audit(roots, runOnly) {
  if (!globalThis.axe) return null;
  if (!roots.length) throw new Error("There is nothing to audit.");
  // Axe would otherwise describe all that passes, and parse every style sheet for a rule that is off.
  const savings = { reporter: "no-passes", selectors: false, preload: { assets: ["media"] } };
  // Axe passes over what is not painted.
  const { style } = document.documentElement;
  style.opacity = 1;
  // To learn what lies under or beside an element, axe walks the page and measures everything. This steers it round
  // what has no box, and round the windows and cards that are further off than its rule for small targets looks.
  const REACH = 24;
  const boxes = roots.map((root) => root.getBoundingClientRect());
  const isNear = ({ left, right, top, bottom }) =>
    boxes.some((box) => Math.max(left - box.right, box.left - right, top - box.bottom, box.top - bottom) <= REACH);
  const matters = (element) =>
    !element.matches("[hidden], option, .application, .chat-message") ||
    (element.checkVisibility() &&
      (isNear(element.getBoundingClientRect()) || roots.some((root) => root.contains(element))));
  const steer = (element) => (matters(element) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT);
  document.createTreeWalker = (root, kinds) => Document.prototype.createTreeWalker.call(document, root, kinds, steer);
  const { violations } = await globalThis.axe.run(roots, { runOnly, ...savings });
  delete document.createTreeWalker;
  style.opacity = "";
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** What axe finds wrong in all that a locator matches. `only` is a list of its tags or of its rules. */
export async function violationsIn(locator, only) {
  const found = await locator.evaluateAll(audit, only);
  if (found) return found;
  await locator.page().evaluate(`${AXE};undefined`);
  return locator.evaluateAll(audit, only);
}

export const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
