import { expect, notices, test } from "./toy.js";

test("a progress notification stays until it is complete", async ({ table }) => {
  table.expectProblem("progress runs from 0 to 1");
  const page = await table.join("gm");
  await page.clock.install();
  const progress = await page.evaluateHandle(() => ui.notifications.info("Starting", { progress: true }));
  await progress.evaluate(({ update }) => update({ pct: 0.5, message: "Halfway" }));
  await page.clock.fastForward(60_000);
  await expect(notices(page)).toHaveText("Halfway");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "0.5");
  await expect(progress.evaluate(({ update }) => update({ pct: 50 }))).rejects.toThrow();
  await progress.evaluate(({ update }) => update({ pct: 1 }));
  await page.clock.fastForward(60_000);
  await expect(notices(page)).toHaveCount(0);
});
