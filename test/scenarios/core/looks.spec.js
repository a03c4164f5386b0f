import { axe } from "../support/audit.js";
import { expect, test } from "../support/index.js";
import { strained, tour } from "../support/tour.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Whatever sticks out sideways from the window or card that it is in, or has lost its width. */
function misfits(root) {
  const boxes = [root, ...root.querySelectorAll(".knack")].filter((box) => box.matches(".knack:not(.link)"));
  return boxes.flatMap((box) => {
    const { left, right } = box.getBoundingClientRect();
    return [...box.querySelectorAll("button, input, select, b, .row, .field")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const own = element.getBoundingClientRect();
        return own.left < left - 1 || own.right > right + 1 || (element.matches("button, select") && own.width < 20);
      })
      .map((element) => element.outerHTML.slice(0, 120));
  });
}

test("every window and card meets WCAG 2.2 AA @v13", async ({ table, generation }) => {
  test.setTimeout(240_000);
  // The markup is the same in both versions, so each checks one theme.
  for await (const [name, locator] of tour(table, { theme: generation === 13 ? "light" : "dark" })) {
    if (name === "table") continue;
    await locator.evaluate((element) => element.setAttribute("data-audited", ""));
    const audit = (await axe(locator.page())).include("[data-audited]").withTags(WCAG_22_AA);
    const { violations } = await audit.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
    expect.soft(found, name).toEqual([]);
    await locator.evaluate((element) => element.removeAttribute("data-audited"));
  }
});

test("the layout holds under pushy base styles, in narrow windows, with longer labels", async ({ table }) => {
  test.setTimeout(240_000);
  for await (const [name, locator] of tour(table, { pushy: true })) {
    expect.soft(await locator.evaluate(misfits), name).toEqual([]);
    await strained(locator, async () => expect.soft(await locator.evaluate(misfits), `${name}, strained`).toEqual([]));
  }
});
