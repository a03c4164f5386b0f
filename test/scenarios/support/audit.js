import AxeBuilder from "@axe-core/playwright";

/** An `AxeBuilder` that reports only violations, and sends axe's large script only to a page that lacks it. */
export async function axe(page) {
  const axeSource = (await page.evaluate(() => "axe" in globalThis)) ? "0" : undefined;
  return new AxeBuilder({ page, axeSource }).options({ reporter: "no-passes" }).setLegacyMode();
}
