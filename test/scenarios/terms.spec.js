import { cards, expect, notices, rig, say, test } from "./support/index.js";

test("a term of the other rule set is refused, never dropped", async ({ table }) => {
  const gm = await table.join("gm");
  const refused = async (action, text) => {
    await gm.evaluate(() => document.getElementById("notifications").replaceChildren());
    expect(await table.writesDuring(action)).toEqual([]);
    await expect(notices(gm)).toContainText([text]);
  };
  const call = (source) => () => gm.evaluate(`{ const ash = game.actors.getName("Ash"); game.knack.${source} }`);

  await refused(() => say(gm, "/skill climbing hard"), "Climbing takes no grade. Its options are: stance, target");
  await refused(() => say(gm, "/request Ride target=15"), "Ride takes no target.");
  await refused(call('roll(ash, "Ride", { modifier: 2 })'), "Ride takes no modifier.");
  await refused(
    call('contest({ cap: 40, seats: [{ actor: ash, ability: "Climbing" }, { actor: ash }] })'),
    "takes no cap",
  );
  await refused(() => say(gm, "/skill climb"), "Did you mean Climbing?");
});

test("a cast that can be resisted does not claim to have taken effect", async ({ table }) => {
  const player = await table.join("player2");
  await rig(player, 1, 20);
  await player.evaluate(() => game.knack.cast(game.user.character, "Befuddle").then(() => {}));
  await expect(cards(player).last()).toContainText("Befuddle is cast. A target may resist with Willpower.");
  await expect(cards(player).last()).not.toContainText("takes effect");
});
