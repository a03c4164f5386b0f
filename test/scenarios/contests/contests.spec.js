import { closeWindows } from "../support/controls.js";
import { cards, expect, notices, openSheet, rig, say, test, tokenActor, windowTitled } from "../support/index.js";
import {
  act,
  button,
  cardOf,
  changeActor,
  countClicks,
  deleteItem,
  field,
  joinAll,
  lastMessage,
  postContest,
  press,
  rowOf,
  target,
} from "../support/seats.js";
import { rollRest, rollSeat, showTab, step, trigger } from "../support/shortcuts.js";

const chosen = (dialog, name) => field(dialog, name).locator("option:checked");
const seatIn = (dialog, number) => dialog.getByRole("group", { name: `Seat ${number}` });

/** The chances of an opposed roll by plain counting, as whole percentages. */
const countOdds = (page, values) =>
  page.evaluate(([first, second]) => {
    const counts = { first: 0, second: 0, allFail: 0 };
    for (let pair = 0; pair < 10_000; pair++) {
      const seats = [
        { value: first, die: (pair % 100) + 1 },
        { value: second, die: Math.floor(pair / 100) + 1 },
      ];
      const { winners } = game.knack.rules.resolveOpposed(seats);
      if (winners.length < 2) counts[["first", "second"][winners[0]] ?? "allFail"] += 0.01;
    }
    return counts;
  }, values);

test("a player contests a targeted NPC in three clicks, and never learns its rating", async ({ table }) => {
  const [gm, player, bystander] = await joinAll(table, "gm", "player1", "player2");
  const guard = await tokenActor(gm, "Gate Guard");
  await changeActor(gm, guard, { "system.skills.perception.training": 27 });
  const sheet = await openSheet(player, "Ash");
  await target(player, "Gate Guard");
  const clicks = await countClicks(gm, player, bystander);
  const ratingShown = /\b47\b(?![^<>]*<\/option>)|Perception 47/;

  await press(table, sheet, "Contest with Stealth");
  const dialog = windowTitled(player, "Contest");
  await expect(chosen(seatIn(dialog, 2), "Ability")).toHaveText("Perception");
  await expect(dialog).toContainText("The odds are hidden");
  expect(await seatIn(dialog, 2).innerHTML()).not.toMatch(/\b47\b|Streetwise|Loyalty/);
  await rig(player, 41);
  expect(await table.writesDuring(() => button(dialog, "Post and roll").click())).toHaveLength(1);

  const card = (page) => cards(page).filter({ hasText: "Opposed roll" });
  await expect(card(gm).getByRole("group", { name: "Odds" })).toContainText("Ash to win");
  await expect(rowOf(card(gm), "Gate Guard")).toContainText("47%");
  for (const page of [player, bystander]) {
    await expect(card(page).getByRole("group", { name: "Odds" })).toHaveCount(0);
    await expect(button(card(page), /Gate Guard/)).toHaveCount(0);
    expect(await card(page).innerHTML()).not.toMatch(ratingShown);
  }
  await press(table, card(gm), "Roll for Gate Guard", 23);

  expect(await clicks()).toEqual([1, 2, 0]);
  for (const page of [gm, player, bystander]) {
    await expect(card(page)).toContainText("Ash wins: the higher Success, on 41.");
    await expect(rowOf(card(page), "Gate Guard")).toContainText(/Success\s+23/);
    expect(ratingShown.test((await cards(page).allInnerTexts()).join())).toBe(page === gm);
  }
  expect(await rowOf(card(player), "Gate Guard").innerHTML()).not.toMatch(/\b47\b|Working|Luck/);

  await gm.evaluate(() => game.settings.set("knack", "openRatings", true));
  await expect(rowOf(card(player), "Gate Guard")).toContainText("47%");
});

test("two players settle a contest with no GM and no scene, the odds shown first", async ({ table }) => {
  table.edit((world) => {
    world.scenes = [];
    for (const actor of world.actors) if (actor.type === "character") actor.ownership.default = 2;
  });
  const [ash, bryn] = await joinAll(table, "player1", "player2");
  await changeActor(ash, "Ash", { "system.skills.stealth.training": 102 });
  await showTab(ash, "Actors");
  await press(table, ash.locator("#sidebar"), "Contest");
  await showTab(ash, "Chat");
  const dialog = windowTitled(ash, "Contest");
  await field(seatIn(dialog, 1), "Ability").selectOption("deceit");
  await expect(chosen(seatIn(dialog, 2), "Ability")).toHaveText("Insight 67%");
  await field(seatIn(dialog, 1), "Ability").selectOption("stealth");
  await expect(chosen(seatIn(dialog, 2), "Ability")).toHaveText("Perception 55%");

  await expect(dialog.locator(".kn-number")).toHaveText(["100%", "25%"]);

  const counted = await countOdds(ash, [130, 55]);
  for (const [label, chance] of [
    ["Ash to win", counted.first],
    ["Bryn to win", counted.second],
    ["All fail", counted.allFail],
  ]) {
    const share = dialog.getByRole("listitem").filter({ hasText: label });
    expect(Math.abs(parseFloat(await share.locator("b").innerText()) - chance)).toBeLessThanOrEqual(0.5);
  }
  await step(table, dialog, "Post and roll", 97);

  // 130 against 55 is 100 against 25, so a 26 that would have passed fails.
  const card = (page) => cards(page).first();
  await expect(rowOf(card(bryn), "Bryn")).toContainText("25%");
  await rollSeat(table, card(bryn), "Bryn", 26);
  for (const page of [ash, bryn]) {
    await expect(card(page)).toContainText("Over 100%: everyone is reduced by 30.");
    await expect(rowOf(card(page), "Bryn")).toContainText("Over 100% takes off 30: 25");
    await expect(card(page)).toContainText("Nobody succeeds, so nobody wins.");
    await expect(button(card(page), /Roll again|Mutual setback/)).toHaveCount(0);
  }

  await press(table, rowOf(card(bryn), "Bryn"), "Luck: re-roll", 25);
  for (const page of [ash, bryn]) await expect(card(page)).toContainText("Bryn wins: Success beats Failure.");
});

test("a seat keeps its own ability, grade, cap and passion when the GM has a draw rolled again", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  const id = await postContest(gm, [
    ["Wolf", "stealth"],
    ["Ash", "track"],
  ]);

  // The ability that the seat was given is gone, but its owner may still pick another.
  await deleteItem(ash, "Ash", "Track");
  await rollSeat(table, cardOf(ash, id), "Ash");
  await expect(notices(ash)).toContainText(["Ash no longer has Track."]);
  await press(table, cardOf(ash, id), "Options for Ash");
  const dialog = windowTitled(ash, "Ash:");
  await field(dialog, "Ability").selectOption("perception");
  await field(dialog, "Cap").fill("Ride");
  await field(dialog, "Passion").selectOption("Love (Family) 59%");
  await expect(button(dialog, /^Automatic/)).toHaveCount(0);
  await press(table, dialog, /^Hard/, 30);
  await rollSeat(table, cardOf(gm, id), "Wolf", 30);

  // Perception 60 is capped by Ride 55, Love adds 12, and Hard leaves two thirds of 67.
  const terms = "Perception 45% · Hard";
  await expect(rowOf(cardOf(ash, id), "Ash")).toContainText(terms);
  await expect(cardOf(ash, id)).toContainText("A draw between Wolf and Ash.");
  await press(table, cardOf(gm, id), "Roll again");
  await expect(cardOf(ash, id)).toContainText("It is being rolled again.");
  await expect(cardOf(ash, id).getByRole("button")).toHaveCount(0);

  const again = await lastMessage(gm);
  await expect(rowOf(cardOf(ash, again), "Ash")).toContainText(terms);
  await rollSeat(table, cardOf(ash, again), "Ash", 46);
  await rollSeat(table, cardOf(gm, again), "Wolf", 90);
  await expect(rowOf(cardOf(ash, again), "Ash")).toContainText(/Ride caps 60 to 55\s+Love \(Family\) adds 12/);
  await press(table, cardOf(gm, again), "Mutual setback");
  await expect(cardOf(ash, again)).toContainText("Nobody succeeds, so nobody wins. The GM calls a mutual setback.");
});

test("the winner of a differential roll picks from the Special Effects open to them", async ({ table }) => {
  const [gm, ash] = await joinAll(table, "gm", "player1");
  await gm.evaluate(() => game.settings.set("knack", "openRatings", true));
  await target(ash, "Gate Guard");
  await trigger(await openSheet(ash, "Ash"), "Contest with Woodland Hunter");
  const dialog = windowTitled(ash, "Contest");
  await expect(chosen(dialog, "Kind")).toHaveText("Differential roll");
  await expect(dialog.getByRole("group", { name: "Odds" })).toContainText(/Ash gains 3.*Ash gains 2.*Ash gains 1/s);
  await step(table, dialog, "Post and roll", 8);
  await closeWindows(ash);
  const card = (page) => cards(page).filter({ hasText: "Differential roll" }).last();
  await rollSeat(table, card(gm), "Gate Guard", 61);
  await expect(card(gm)).toContainText("Ash wins: Critical beats Failure. Ash gains 2 Special Effects.");

  const offered = async (page) => {
    await press(table, card(page), "Pick Special Effects");
    const picks = field(windowTitled(page, "Special Effects"), "Special Effect 1");
    await picks.waitFor();
    const names = await picks.locator("option").allTextContents();
    return ["Bleed", "Bypass Armor", "Arise", "Blind Opponent", "Accidental Injury"].filter((name) =>
      names.includes(name),
    );
  };
  expect(await offered(ash)).toEqual(["Bleed", "Bypass Armor"]);
  const picker = windowTitled(ash, "Special Effects");
  await field(picker, "Special Effect 1").selectOption("Bleed");
  await press(table, picker, "Confirm");
  await field(picker, "Special Effect 2").selectOption("Bleed");
  await press(table, picker, "Confirm");
  await expect(notices(ash)).toContainText(["Pick 2 in all.", "Bleed can be taken only once."]);
  await field(picker, "Special Effect 2").selectOption("Bypass Armor");
  await press(table, picker, "Confirm");
  await expect(card(gm)).toContainText("Picked: Bleed and Bypass Armor.");
  await expect(button(card(ash), "Pick Special Effects")).toHaveCount(0);

  // The loser keeps their luck, and using it voids the pick.
  await press(table, rowOf(card(gm), "Gate Guard"), /^Luck: swap to 16/);
  await expect(card(ash)).toContainText("Ash gains 1 Special Effect.");
  await expect(card(ash)).not.toContainText("Picked");
  await expect(button(card(ash), "Pick Special Effects")).toHaveCount(1);

  await postContest(gm, [["Ash", "Woodland Hunter"], ["Gate Guard"]], { kind: "differential" });
  await rollRest(table, card(gm), 99, 50);
  await expect(card(ash)).toContainText("Gate Guard gains 2 Special Effects.");
  await expect(button(card(ash), "Pick Special Effects")).toHaveCount(0);
  expect(await offered(gm)).toEqual(["Arise", "Accidental Injury"]);
});

test("teams, passions and proficiencies contest, and what the rules forbid is refused", async ({ table }) => {
  const gm = await table.join("gm");
  const settled = async (seats, ...dice) => {
    const card = cardOf(gm, await postContest(gm, seats));
    await rollRest(table, card, ...dice);
    return card;
  };

  const teams = [
    ["Ash", "stealth", { team: 1 }],
    ["Bryn", "stealth", { team: 1 }],
    ["Wolf", undefined, { team: 2 }],
  ];
  await expect(await settled(teams, 5, 99, 60)).toContainText("Ash and Bryn win: Critical beats Success.");
  const torn = [
    ["Ash", "love"],
    ["Ash", "hate"],
  ];
  await expect(await settled(torn, 20, 30)).toContainText("Ash (Hate (Slavers)) wins: the higher Success, on 30.");
  const hopeless = cardOf(
    gm,
    await postContest(gm, [
      ["Ash", "brawn"],
      ["Wolf", "brawn", { grade: "hopeless" }],
    ]),
  );
  await rollSeat(table, hopeless, "Ash", 20);
  await expect(hopeless).toContainText(/Unable: Hopeless.*Ash wins: Success beats Failure./s);
  const yielding = cardOf(gm, await postContest(gm, [["Bryn", "influence"], ["Ash"]]));
  await press(table, yielding, "Do not resist: Ash");
  await rollSeat(table, yielding, "Bryn", 99);
  await expect(yielding).toContainText(/Does not resist.*Ash wins: Failure beats Fumble./s);

  // Wrestling III against II: a defence has no criticals, and an attack's wins whatever the totals.
  const grapple = [["Ash", "wrestling"], ["Gate Guard"]];
  await expect(await settled(grapple, 19, 20)).toContainText(/Total 22.*Total 22.*A draw between/s);
  grapple[1].push("wrestling", { modifier: 10 });
  await expect(await settled(grapple, 20, 19)).toContainText("Ash wins: a critical decides it");

  const ash = ["Ash", "stealth"];
  for (const [seats, options, reason] of [
    [[ash], {}, "at least two seats"],
    [Array(51).fill(ash), {}, "50 seats at most"],
    [[ash, ["Bryn", "teaching"]], {}, "cannot meet in one contest"],
    [teams, { kind: "differential" }, "exactly two seats"],
    [grapple, { kind: "differential" }, "Proficiencies have no Special Effects"],
    [teams.slice(0, 2), {}, "at least two sides"],
    [[ash, ["Bryn", "evade", { grade: "automatic" }]], {}, "cannot be Automatic"],
    [[ash, ["Bryn", "track"]], {}, "Bryn has not learnt Track."],
  ]) {
    expect(await table.writesDuring(() => postContest(gm, seats, options))).toEqual([]);
    await expect(notices(gm).filter({ hasText: reason })).toHaveCount(1);
  }
});

test("a contest starts from selected tokens or from a card, against the likeliest rival", async ({ table }) => {
  const [gm, bryn] = await joinAll(table, "gm", "player2");
  const dialog = windowTitled(gm, "Contest");

  // With nothing selected or targeted, the rival is from the other side of the table, and on the scene.
  await trigger(await openSheet(gm, "Bryn"), "Contest with Deceit");
  await expect(chosen(dialog, "Actor")).toHaveText(["Bryn", "Gate Guard (token)"]);
  await closeWindows(gm);
  await showTab(gm, "Actors");
  await target(gm, "Wolf");
  await trigger(gm.locator("#sidebar"), "Contest");
  await expect(chosen(dialog, "Actor")).toHaveText(["Ash", "Wolf (token)"]);
  await closeWindows(gm);
  await gm.evaluate(() => {
    for (const token of canvas.tokens.placeables) if (token.name !== "Ash") token.control({ releaseOthers: false });
  });
  // All who are selected stand together against the target.
  await trigger(gm.locator("#sidebar"), "Contest");
  await expect(chosen(dialog, "Actor")).toHaveText(["Bryn", "Gate Guard (token)", "Wolf (token)"]);
  await expect(chosen(dialog, "Side")).toHaveText(["Team 1", "Team 1", "Team 2"]);
  await closeWindows(gm);
  await target(gm);
  await trigger(gm.locator("#sidebar"), "Contest");
  await expect(chosen(dialog, "Actor")).toHaveText(["Bryn", "Gate Guard (token)", "Wolf (token)"]);
  await expect(chosen(dialog, "Side")).toHaveText(["Team 1", "Team 2", "Team 2"]);
  await step(table, dialog, "Post and roll", 12, 13);
  await showTab(gm, "Chat");
  await rollSeat(table, cards(bryn).first(), "Bryn", 90);
  await expect(cards(bryn).first()).toContainText("Gate Guard and Wolf win: Success beats Failure.");

  // A roll in chat keeps its die, and luck spent on it later reaches the contest.
  await rig(gm, 25);
  const sneak = await act(gm, "roll", "Ash", "stealth");
  await press(table, cardOf(bryn, sneak), "Oppose");
  await step(table, windowTitled(bryn, "Contest"), "Post and roll", 40);
  const opposed = cards(bryn).filter({ hasText: "Opposed roll" }).last();
  await expect(opposed).toContainText("Bryn wins: the higher Success, on 40.");
  await press(table, cardOf(gm, sneak), /^Luck: swap to 52/);
  await expect(opposed).toContainText("Ash wins: the higher Success, on 52.");

  // Ash has no Hauling, and tries it at level 0 each time.
  await rig(gm, 9);
  await press(table, cardOf(bryn, await act(gm, "roll", "Ash", "hauling")), "Oppose");
  await expect(chosen(windowTitled(bryn, "Contest"), "Ability")).toContainText("Hauling");
  await step(table, windowTitled(bryn, "Contest"), "Post and roll", 9);
  await press(table, cards(gm).filter({ hasText: "A draw" }), "Roll again");
  await rollRest(table, cards(gm).last(), 9, 10);
  await expect(opposed).toContainText("Bryn wins: the highest total.");
});

test("allies start on one side, and a seat's terms outlast a change of actor or a removed seat", async ({ table }) => {
  const gm = await table.join("gm");
  const dialog = windowTitled(gm, "Contest");
  await gm.evaluate(() => void canvas.tokens.placeables.find(({ name }) => name === "Ash").control());
  await target(gm, "Bryn", "Gate Guard", "Wolf");
  await say(gm, "/contest Stealth hard vs Perception cap=30");
  await expect(chosen(dialog, "Side")).toHaveText(["Team 1", "Team 1", "Team 2", "Team 2"]);
  await expect(chosen(dialog, "Ability")).toHaveText([/^Stealth/, /^Stealth/, /^Perception/, /^Perception/]);
  await expect(chosen(dialog, "Grade")).toHaveText(["Hard", "Hard", "None set", "None set"]);

  for (const left of [3, 2]) {
    await press(table, dialog, "Remove Seat 1");
    await expect(field(dialog, "Actor")).toHaveCount(left);
  }
  await field(seatIn(dialog, 1), "Actor").selectOption("Ash");
  await expect(dialog.locator(".kn-number")).toHaveText(["30%", "30%"]);

  // Of many seats one is open at a time, and the others keep their terms.
  await press(table, dialog, "Add a seat");
  for (let seats = 3; seats < 7; seats++) await step(table, dialog, "Add a seat");
  await expect(field(dialog, "Actor")).toHaveCount(1);
  await press(table, seatIn(dialog, 1), /^Ash Perception/);
  await expect(field(seatIn(dialog, 1), "Actor")).toBeFocused();
  await press(table, seatIn(dialog, 7), /Perception|Stealth/);
  await press(table, dialog, "Post");
  await expect(rowOf(cards(gm).last(), "Ash").first()).toContainText("Perception 30%");
});

test("those in a private contest see its outcome and pick effects, and nobody else does", async ({ table }) => {
  const [ash, bryn, other] = await joinAll(table, "player1", "player2", "player3");
  const id = await postContest(ash, [["Ash", "Woodland Hunter"], ["Bryn"]], { kind: "differential", mode: "gm" });
  await rollSeat(table, cardOf(ash, id), "Ash", 90);
  await rollSeat(table, cardOf(bryn, id), "Bryn", 20);
  await step(table, cardOf(bryn, id), "Pick Special Effects");
  const picker = windowTitled(bryn, "Special Effects");
  await field(picker, "Special Effect 1").selectOption("Arise");
  await step(table, picker, "Confirm");
  for (const page of [ash, bryn]) {
    await expect(cardOf(page, id)).toContainText(/Bryn wins: Success beats Failure.*Picked: Arise./s);
  }
  await expect(cards(other)).toHaveCount(0);
});
