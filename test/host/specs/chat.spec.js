import { cards, expect, inVersions, openTab, rig, say, setMode, soundsPlayed, test } from "./toy.js";

inVersions([13, 14], (generation) => {
  test("a private roll reaches everyone and shows as a placeholder, so a careless hook leaks it", async ({ table }) => {
    const [roller, bystander] = [await table.join("player1"), await table.join("player2")];
    await bystander.evaluate(() =>
      Hooks.on("renderChatMessageHTML", ({ rolls }, html) => html.append(`Leak ${rolls[0].total}`)),
    );
    await setMode(roller, "gm");
    await rig(roller, 42);
    await say(roller, "/r 1d100");
    await expect(cards(roller).locator(".dice-total")).toHaveText("42");
    await expect(cards(bystander).locator(".dice-total")).toHaveText("?");
    await expect(cards(bystander)).toContainText("Leak 42");
  });

  test("what differs in chat between versions", async ({ table }) => {
    const page = await table.join("player1");

    await test.step("blind without rolls hides nothing from the author in v13", async () => {
      const isShown = await page.evaluate(async () => {
        const whisper = ChatMessage.getWhisperRecipients("GM");
        return (await ChatMessage.create({ content: "Secret", whisper, blind: true })).isContentVisible;
      });
      expect(isShown).toBe(generation === 13);
    });

    await test.step("create ignores the user's mode, and v13 ignores the option without rolls", async () => {
      await setMode(page, "gm");
      const whispers = await page.evaluate(
        async (option) => {
          const messages = [
            await ChatMessage.create({ content: "a" }),
            await ChatMessage.create({ content: "b" }, option),
          ];
          return messages.map(({ whisper }) => whisper.length);
        },
        generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" },
      );
      expect(whispers).toEqual([0, generation === 13 ? 0 : 2]);
    });

    await test.step("the chatMessage hook gets HTML in v14, and unknown commands fail", async () => {
      table.expectProblem("/cheer is not a valid chat message command");
      await page.evaluate(() => Hooks.on("chatMessage", (_, text) => void (window.typed = text)));
      await say(page, "/cheer A & B");
      expect(await page.evaluate(() => window.typed)).toBe(
        generation === 13 ? "/cheer A & B" : "<p>/cheer A &amp; B</p>",
      );
    });
  });
});

test("a whisper has no card for a bystander, whose client holds it all the same", async ({ table }) => {
  const [gm, bystander] = [await table.join("gm"), await table.join("player2")];
  await table.writesDuring(() =>
    gm.evaluate(async () => void (await ChatMessage.create({ content: "Secret", whisper: [game.user.id] }))),
  );
  await expect(cards(gm)).toContainText("Secret");
  await expect(cards(bystander)).toHaveCount(0);
  expect(await bystander.evaluate(() => game.messages.contents[0].content)).toBe("Secret");
});

test("only the author or a GM can update a message", async ({ table }) => {
  table.expectProblem("lacks permission to update ChatMessage");
  table.seedMessages(1);
  const page = await table.join("player1");
  await expect(page.evaluate(() => game.messages.contents[0].update({ content: "Mine" }))).rejects.toThrow(
    "lacks permission",
  );
  expect(table.dump().messages[0].content).toBe("<p>Message 0</p>");
});

test("a card is drawn for the log, the notification, the pop-out and each update, with one sound", async ({
  table,
}) => {
  const page = await table.join("gm");
  await openTab(page, "Actors");
  await page.evaluate(async () => {
    window.drawn = 0;
    Hooks.on("renderChatMessageHTML", () => window.drawn++);
    await new Roll("1d6").toMessage();
  });
  await expect(page.getByRole("list", { name: "Chat notifications" }).getByRole("listitem")).toHaveCount(1);
  await page.evaluate(() => ui.chat.renderPopout());
  await table.writesDuring(() => page.evaluate(() => game.messages.contents[0].update({ flavor: "Again" })));
  expect(await page.evaluate(() => window.drawn)).toBe(6);
  expect(await soundsPlayed(page)).toHaveLength(1);
});

test("a listener on the chat log misses a click in the pop-out", async ({ table }) => {
  table.seedMessages(1, () => ({ content: '<button type="button">Answer</button>' }));
  const page = await table.join("player1");
  await page.evaluate(async () => {
    window.heard = 0;
    ui.chat.element.addEventListener("click", () => window.heard++);
    await ui.chat.renderPopout();
  });
  const answers = page.getByRole("button", { name: "Answer" });
  await expect(answers).toHaveCount(2);
  for (const answer of await answers.all()) await answer.dispatchEvent("click");
  expect(await page.evaluate(() => window.heard)).toBe(1);
});

test("older cards are drawn on scrolling back", async ({ table }) => {
  table.seedMessages(150);
  const page = await table.join("player1");
  await expect(cards(page)).toHaveCount(100);
  await expect(cards(page).last()).toBeInViewport();
  await page.getByRole("button", { name: "Show earlier messages" }).click();
  await expect(cards(page)).toHaveCount(150);
});

test("rolls in messages", async ({ table }) => {
  const page = await table.join("player1");

  await test.step("custom content hides the rolls, and is sanitised and then enriched", async () => {
    await page.evaluate(() => new Roll("1d6").toMessage({ content: "<p>Sir [[1d6]] @UUID[x]<svg></svg></p>" }));
    await expect(cards(page).locator(".inline-roll, .content-link")).toHaveCount(2);
    await expect(cards(page).locator(".dice-roll, svg")).toHaveCount(0);
  });

  await test.step("rolls are rebuilt by class name, and only their options make the trip", async () => {
    table.expectProblem("Unable to recreate Unlisted");
    const rolls = await page.evaluate(async () => {
      class Listed extends Roll {}
      class Unlisted extends Roll {}
      CONFIG.Dice.rolls.push(Listed);
      const listed = Object.assign(new Listed("@a + 1", { a: 2 }, { kept: 1, set: new Set([1]) }), { extra: 1 });
      const message = await ChatMessage.create({
        rolls: [await listed.evaluate(), await new Unlisted("1").evaluate()],
      });
      return message.rolls.map((roll) => [
        roll instanceof Listed,
        roll.total,
        roll.options,
        roll.data,
        "extra" in roll,
      ]);
    });
    expect(rolls).toEqual([[true, 3, { kept: 1, set: {} }, {}, false]]);
  });

  await test.step("v13's mode calls warn in v14", async () => {
    for (const name of ["core.rollMode", "applyRollMode", "rollModes"])
      table.expectProblem(new RegExp(`Deprecated.*${name}`));
    const data = await page.evaluate(
      () => CONFIG.Dice.rollModes && ChatMessage.applyRollMode({}, game.settings.get("core", "rollMode")),
    );
    expect(data).toEqual({ whisper: [], blind: false });
  });
});

test("the chat log is light in a dark body, so a rule on .theme-dark misfires", async ({ table }) => {
  table.seedMessages(1, () => ({ content: '<p class="toy-card">Card</p>' }));
  const page = await table.join("player1", { theme: "dark" });
  await expect(cards(page)).toHaveCSS("background-color", "rgb(243, 240, 231)");
  await expect(page.locator(".toy-card")).toHaveCSS("color", "rgb(255, 255, 255)");
});
