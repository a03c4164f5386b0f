import { readFileSync } from "node:fs";
import { cards, expect, notices, test, windowTitled } from "../support/index.js";
import { press } from "../support/life.js";
import { send } from "../support/shortcuts.js";

const PAGE = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8").replaceAll("\r", "");
const blocks = (language) =>
  [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\``, "gms"))].map(([, code]) => code);

/** A line that ends in `// → value`. */
const CLAIM = /^(.+); \/\/ → (.+)$/gm;

test("each example of the API gives what the page says", async ({ table }) => {
  const gm = await table.join("gm");
  let checked = 0;
  for (const code of blocks("js")) {
    const script = `(async () => { const got = []; ${code.replace(CLAIM, "got.push($1);")}\n return got; })()`;
    const claimed = [...code.matchAll(CLAIM)].map(([, , value]) => JSON.parse(value));
    expect(await gm.evaluate(script), code).toEqual(claimed);
    checked += claimed.length;
  }
  expect(checked).toBe(PAGE.split("// →").length - 1);
  const typings = readFileSync(new URL("../../../module/core/public.ts", import.meta.url), "utf8");
  const declared = typings.match(/interface Calls \{.*?^\}/ms)[0].match(/(?<=^ {2})\w+(?=:)/gm);
  expect(await gm.evaluate(() => Object.keys(game.knack).sort())).toEqual([...declared, "rules"].sort());
  const types = await gm.evaluate(() => game.messages.map(({ type }) => type));
  expect(types).toEqual([
    "check",
    "check",
    "request",
    "contest",
    "exchange",
    "check",
    "deed",
    "landing",
    "rest",
    "exposure",
    "deed",
    "task",
    "check",
    "check",
  ]);
});

test("each example of a command posts one card, from the chat and as a link", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const commands = blocks("text").flatMap((block) => block.split("\n"));
  expect(commands.length).toBeGreaterThan(0);
  await table.writesDuring(() => send(gm, commands.map((command, at) => `[[${command}]]{Example ${at}}`).join(" ")));
  for (const [at, command] of commands.entries()) {
    const page = command.startsWith("/request") ? gm : player;
    for (const run of [() => send(page, command), () => press(cards(page).first(), `Example ${at}`)]) {
      const writes = await table.writesDuring(async () => {
        await run();
        if (command.startsWith("/contest")) await press(windowTitled(page, "Contest"), "Post");
      });
      // Harm lands at once, and the record of that is a second message.
      expect(
        writes.filter(({ action }) => action === "create"),
        command,
      ).toHaveLength(command.startsWith("/harm") ? 2 : 1);
    }
    await expect(notices(page)).toHaveCount(0);
  }
});
