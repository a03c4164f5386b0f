import { expect, openSheet, test } from "./toy.js";

test("?clash restyles plain class names, and no others", async ({ table }) => {
  const page = await table.join("player1", { clash: true });
  const cheer = (await openSheet(page, "Ash")).getByRole("button", { name: "Cheer" });
  await cheer.evaluate((element) => (element.className = "toy-card"));
  await expect(cheer).not.toHaveCSS("border-top-style", "dashed");
  await cheer.evaluate((element) => (element.className = "card"));
  await expect(cheer).toHaveCSS("border-top-style", "dashed");
});
