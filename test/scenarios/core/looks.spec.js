import { violationsIn, WCAG_22_AA } from "../support/audit.js";
import { expect, openSheet, test } from "../support/index.js";
import { openDialog, rollFrom } from "../support/sheets.js";
import { strained, tour } from "../support/tour.js";

const DARK = { theme: "dark", pushy: false };
const PUSHY = { theme: "light", pushy: true };
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** How tall a settled card may be, with Foundry's frame and the name above it. */
const TALLEST = { roll: 120, contest: 260, exchange: 260, blow: 260 };

function foldedHeight(card) {
  const folds = [...card.querySelectorAll("details[open]")];
  for (const fold of folds) fold.open = false;
  const height = card.offsetHeight;
  for (const fold of folds) fold.open = true;
  return height;
}

/** Whatever sticks out sideways from the row of pages, window or card that it is in, or has lost its width. */
function misfits(root) {
  const boxes = [root, ...root.querySelectorAll(".knack, nav")].filter((box) =>
    box.matches(".knack:not(.kn-link), .kn-pages"),
  );
  return boxes.flatMap((box) => {
    const { left, right } = box.getBoundingClientRect();
    return [...box.querySelectorAll("button, input, select, b, .kn-row, .kn-field")]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const own = element.getBoundingClientRect();
        return own.left < left - 1 || own.right > right + 1 || (element.matches("button, select") && own.width < 20);
      })
      .map((element) => element.outerHTML.slice(0, 120));
  });
}

/** Gives a page a theme, and switches its pushy base styles on or off. */
function dress(page, look) {
  return page.evaluate(({ theme, pushy }) => {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${theme}`);
    [...document.querySelectorAll("style")].find((style) => style.textContent.includes("pushy.css")).disabled = !pushy;
  }, look);
}

test("every window and card meets WCAG 2.2 AA, and holds under pushy base styles, in narrow windows, with longer labels", async ({
  table,
  generation,
}) => {
  test.setTimeout(360_000);
  // The markup is the same in both versions, and the other scenarios open every window in this one.
  const options = { ...PUSHY, generation: generation === 14 ? 13 : 14, hurried: true };
  for await (const [name, locator] of tour(table, options)) {
    if (name !== "table") {
      await dress(locator.page(), DARK);
      expect.soft(await violationsIn(locator, WCAG_22_AA), `${name}, dark`).toEqual([]);
      await dress(locator.page(), PUSHY);
      // The markup is the same in both themes, so colour alone is audited again.
      expect.soft(await violationsIn(locator, COLOUR_RULES), name).toEqual([]);
    }
    expect.soft(await locator.evaluate(misfits), name).toEqual([]);
    if (name in TALLEST) expect.soft(await locator.evaluate(foldedHeight), name).toBeLessThanOrEqual(TALLEST[name]);
    await strained(locator, async () => expect.soft(await locator.evaluate(misfits), `${name}, strained`).toEqual([]));
  }
});

/** The size and the looks of everything in a window or a card. */
function measures(root) {
  return [...root.querySelectorAll(":is(.window-content, .message-content) *")].map((element) => {
    const { width, height } = element.getBoundingClientRect();
    const { color, backgroundColor, font, margin } = getComputedStyle(element);
    return [
      element.getAttribute("class"),
      width.toFixed(1),
      height.toFixed(1),
      color,
      backgroundColor,
      font,
      margin,
    ].join(" ");
  });
}

test("another package's rules for plain class names change no sheet, dialog or card", async ({ table }) => {
  const seen = [];
  for (const clash of [false, true]) {
    const page = await table.join("player1", { clash });
    const sheet = await openSheet(page, "Ash");
    const card = await rollFrom(sheet, "Athletics", 92);
    const dialog = await openDialog(sheet, "Woodland Hunter");
    await page.mouse.move(0, 0);
    await table.settle();
    seen.push(await Promise.all([sheet, dialog, card].map((place) => place.evaluate(measures))));
    await table.leave(page);
  }
  for (const elements of seen[0]) expect(elements.length).toBeGreaterThan(10);
  expect(seen[1]).toEqual(seen[0]);
});
