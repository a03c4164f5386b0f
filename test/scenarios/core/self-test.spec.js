import { expect, test, windowTitled } from "../support/index.js";

const ids = ({ actors, scenes, items = [], messages = [], combats = [] }) =>
  [actors, scenes, items, messages, combats].map((all) => all.map(({ _id }) => _id));

for (const [ruleSets, tag] of [
  ["both", " @v13"],
  ["proficiency", ""],
]) {
  test(`the self-test passes with the rule sets "${ruleSets}", and leaves the world as it was${tag}`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    await gm.evaluate(async (chosen) => {
      await game.settings.set("knack", "ruleSets", chosen);
      await game.knack.roll(game.actors.getName("Ash"), "Climbing");
    }, ruleSets);
    const before = ids(table.dump());

    await gm.evaluate(async () => void (await game.packs.get("knack.macros").getDocuments())[0].execute());
    const report = windowTitled(gm, "Knack self-test").getByRole("textbox", { name: "Report" });
    const text = await report.inputValue({ timeout: 30_000 });
    expect(text.match(/^FAIL.*/gm)).toBeNull();
    expect(text).toContain(": 0 of 23 steps failed");
    expect(text.match(/^ok /gm)).toHaveLength(ruleSets === "both" ? 23 : 19);
    expect(await gm.evaluate(() => game.time.worldTime)).toBe(0);
    expect(ids(table.dump())).toEqual(before);
  });
}
