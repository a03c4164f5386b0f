import { makeCombat, turnNow } from "../support/combat.js";
import { button, closeWindows } from "../support/controls.js";
import { attack } from "../support/fights.js";
import { cards, expect, openSheet, rig, test, windowTitled } from "../support/index.js";

/**
 * Runs in the page. Moves the focus over each stop on the way to a control, unless one of them keeps the Tab key to
 * itself, and gives the key for the last step. Gives none once the control has the focus.
 */
function approach(control) {
  const start = document.activeElement;
  if (control === start) return "";
  const all = [...document.body.querySelectorAll("*")];
  const [from, to] = [all.indexOf(start), all.indexOf(control)];
  const shiftKey = to < from;
  const between = shiftKey ? all.slice(to + 1, from).reverse() : all.slice(from + 1, to);
  for (const stop of between.filter(({ tabIndex }) => tabIndex >= 0)) {
    const tab = new KeyboardEvent("keydown", { key: "Tab", code: "Tab", shiftKey, bubbles: true, cancelable: true });
    if (!document.activeElement.dispatchEvent(tab)) break;
    stop.focus({ preventScroll: true });
  }
  return shiftKey ? "Shift+Tab" : "Tab";
}

/** The last step to a control is a real Tab, so that one out of the keyboard's reach fails. */
async function reach(control) {
  const { keyboard } = control.page();
  for (let presses = 0, key; (key = await control.evaluate(approach)); presses++) {
    if (presses > 20) throw new Error(`Tab never reaches ${control}.`);
    await keyboard.press(key);
  }
  return keyboard;
}

const press = async (control, key = "Enter") => (await reach(control)).press(key);
const type = async (control, text) => (await reach(control)).type(text);

async function openTab(page, name) {
  await reach(page.locator("#sidebar").getByRole("tab", { selected: true }));
  const wanted = page.locator("#sidebar").getByRole("tab", { name, selected: true });
  while (!(await wanted.count())) await page.keyboard.press("ArrowRight");
}

/** From now on, keeps all that a page gives a screen reader to say unasked. The returned function takes it. */
async function listen(page) {
  const said = await page.evaluateHandle(() => {
    const lines = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const region = (target.closest ? target : target.parentElement)?.closest("[aria-live], [role=log]");
        const nodes = type === "characterData" ? [target] : [...addedNodes];
        if (region?.closest(".knack")) lines.push(...nodes.map(({ textContent }) => textContent));
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return lines;
  });
  return () => said.evaluate((lines) => lines.splice(0));
}

test("a whole evening can be played by keyboard, and a screen reader hears each result once", async ({ table }) => {
  test.setTimeout(180_000);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(async () => {
    const items = [
      { type: "professionalSkill", name: "Magic", system: { training: 40 } },
      { type: "spell", name: "Glimmer" },
    ];
    await game.actors.getName("Ash").createEmbeddedDocuments("Item", items);
    await Actor.create({ name: "Newcomer", type: "character" });
  });
  await openTab(gm, "Actors");
  await press(button(gm, "Give Newcomer to a player"));
  await press(button(gm, "Give"));
  await table.settle();

  await test.step("build", async () => {
    const blank = await openSheet(player, "Newcomer");
    await press(button(blank, "Build character"));
    const builder = windowTitled(player, "Build Newcomer");
    await type(builder.getByRole("combobox", { name: "Culture" }), "B");
    await table.settle();
    await type(builder.getByRole("combobox", { name: "Career" }), "W");
    await table.settle();
    await press(button(builder, "Spread points for me"));
    await table.settle();
    await press(button(builder, "Confirm"));
    await expect(blank).toContainText("Barbarian · Warrior");
    await expect(builder).toHaveCount(0);
    await player.keyboard.press("Escape");
    await expect(blank).toHaveCount(0);
  });

  await test.step("import", async () => {
    await press(button(gm, "Import"), "Space");
    await type(gm.getByRole("textbox", { name: "Text to import" }), "Otter\nSkills: Swim 90%");
    await press(button(windowTitled(gm, "Import"), "Create"));
    await expect(windowTitled(gm, "Otter")).toContainText("90%");
    await gm.keyboard.press("Escape");
  });

  await test.step("answer a request, and spend luck on it", async () => {
    await press(button(gm, "Request a roll"));
    await press(button(windowTitled(gm, "Request a roll"), "Request"));
    const card = cards(player).filter({ hasText: "Request: Perception" });
    await rig(player, 91);
    await press(button(card, "Roll for Ash"), "Space");
    await press(card.getByRole("button", { name: /swap to 19/ }));
    await expect(card).toContainText("1 of 3 passed: Ash.");
  });

  const sheet = await openSheet(player, "Ash");
  await test.step("contest and cast", async () => {
    await press(button(sheet, "Contest with Athletics"));
    const dialog = windowTitled(player, "Contest");
    await type(dialog.getByRole("combobox", { name: "Actor" }).last(), "N");
    await rig(player, 30, 97);
    await press(button(dialog, "Post and roll"));
    await expect(cards(player).filter({ hasText: "Opposed roll" })).toContainText("Ash wins");
    await expect(cards(player).last()).toContainText("Ash wins");

    await rig(player, 1, 30);
    await press(button(sheet, "Glimmer"));
    await expect(cards(player).last()).toContainText("Glimmer takes effect.");
  });

  await test.step("advance", async () => {
    await press(button(gm, "Party board"));
    await press(button(gm, "Award Experience Rolls"));
    await press(button(windowTitled(gm, "Award"), "Award"));
    await table.settle();
    await closeWindows(gm);
    await press(button(sheet, "Spend"));
    await rig(player, 99, 4);
    const spending = windowTitled(player, "Experience Rolls");
    await press(button(spending, "Improve Athletics"));
    await expect(cards(player).last()).toContainText("70%");
    await player.keyboard.press("Escape");
    await expect(spending).toHaveCount(0);
  });

  await test.step("follow a link", async () => {
    await gm.evaluate(() => ChatMessage.create({ content: "<p>[[/skill Ride]]</p>" }).then(() => {}));
    await press(button(cards(player), "Ride"), "Space");
    await expect(cards(player).last()).toContainText("Target 55%");
  });

  await test.step("fight", async () => {
    await makeCombat(gm, { Ash: 20, "Gate Guard": 10 });
    await openTab(gm, "Chat");
    const heard = await listen(player);
    const decide = async (page, name, ...dice) => {
      await rig(page, ...dice);
      await press(button(cards(page).last(), name));
      await table.settle();
    };

    await press(button(sheet, "Combat"));
    await press(button(sheet, "Options for 1H Spear"));
    const dialog = windowTitled(player, "Ash: 1H Spear");
    await type(dialog.getByRole("combobox", { name: "Target", exact: true }), "G");
    await rig(player, 30);
    await press(button(dialog, "Roll"));
    await table.settle();
    await decide(gm, /^Parry Viking Shield/, 83);
    await rig(gm, 19, 3);
    await decide(player, "No effect");
    await expect(cards(player).last().locator(".kn-card")).toBeFocused();
    // A card that is drawn a second time, as in a pop-out, has nothing new to say.
    await player.evaluate(
      async () =>
        void (await game.messages
          .filter(({ visible }) => visible)
          .at(-1)
          .renderHTML()),
    );
    expect(await heard()).toEqual([
      "Ash attacks Gate Guard",
      "Ash 1H Spear 72% Success 30",
      "Gate Guard Parries with Viking Shield Failure 83",
      "Ash picks a Special Effect.",
      "Gate Guard · Head: Minor Wound",
    ]);

    await openTab(player, "Combat");
    await press(button(player.locator("#combat"), "End turn"));
    await table.settle();
    await openTab(player, "Chat");
    expect(await turnNow(gm)).toEqual({ round: 1, name: "Gate Guard" });
    await attack(table, gm, ["Gate Guard", "1H Spear", "Ash"], [90]);
    await decide(player, "No defence");
    expect(await heard()).toEqual(["Gate Guard attacks Ash", "Gate Guard 1H Spear Failure 90", "The attack misses."]);
  });
});

test("a sheet that has been moved to a window of its own still saves and rolls", async ({ table }) => {
  const page = await table.join("player1");
  const sheet = await openSheet(page, "Ash");
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    sheet.evaluate((element) => void window.open().document.body.append(element)),
  ]);
  await button(popup, "Edit").click();
  await popup.getByRole("spinbutton", { name: "DEX" }).fill("18");
  await popup.keyboard.press("Tab");
  await expect.poll(() => page.evaluate(() => game.user.character.system.characteristics.dex)).toBe(18);
  await button(popup, "Evade").click({ button: "right" });
  await expect(windowTitled(page, "Ash: Evade").getByRole("status")).toHaveText("51%");
});
