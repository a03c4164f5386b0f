import { once } from "node:events";
import { get } from "node:http";
import { WebSocket } from "ws";
import { startTable } from "../table.js";
import { cards, expect, say, test } from "./toy.js";

async function status({ port }, path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  return response.resume().statusCode;
}

test("the server keeps to its own address and the system's folder", async ({ table: { server } }) => {
  expect(await status(server, "/systems/toy/toy.js")).toBe(200);
  expect(await status(server, "/", { host: "elsewhere.invalid" })).toBe(403);
  expect(await status(server, "/", { origin: "http://elsewhere.invalid" })).toBe(403);
  for (const path of ["/styles/../table.js", "/styles/..%2Ftable.js", "/styles/%", "/icons/svg/unheard-of.svg"]) {
    expect(await status(server, path)).toBe(404);
  }
  const socket = new WebSocket(server.url.replace("http", "ws"), { origin: "http://elsewhere.invalid" });
  await expect(once(socket, "open")).rejects.toThrow("401");
});

test("the world outlives the server, unless it is fresh", async ({ system }, { outputDir: store }) => {
  const first = await startTable({ system, store, fresh: false });
  first.write({ action: "create", documentName: "ChatMessage", entries: [{ content: "Kept" }] });
  const later = [await startTable({ system, store, fresh: false }), await startTable({ system, store })];
  await Promise.all([first, ...later].map((server) => server.close()));
  expect(later.map((server) => server.dump().messages.length)).toEqual([1, 0]);
});

test("the server enforces ownership, authorship and unique ids", ({ table: { server } }) => {
  const write = (action, documentName, entry, more) => () =>
    server.write({ action, documentName, entries: [entry], ...more }, "player2");
  const message = write("create", "ChatMessage", { _id: "once000000000000" }, { options: { keepId: true } });
  expect(message()).toMatchObject([{ author: "userplayer200000", _stats: { createdTime: expect.any(Number) } }]);
  expect(message).toThrow("already exists");
  expect(write("create", "ChatMessage", { author: "usergm0000000000" })).toThrow("lacks permission");
  expect(write("update", "Actor", { _id: "Ash0000000000000", name: "Mine" })).toThrow("lacks permission");
  expect(write("create", "Item", {}, { parentUuid: "Actor.Ash0000000000000" })).toThrow("lacks permission");
  expect(write("create", "Setting", { key: "toy.loud", user: null })).toThrow("lacks permission");
});

test("users come and go, and there may be no GM", async ({ table }) => {
  const player = await table.join("player1");
  const activeGM = () => player.evaluate(() => game.users.activeGM?.name ?? null);
  const gm = await table.join("gm");
  expect(await activeGM()).toBe("Gamemaster");
  await table.leave(gm);
  expect(await activeGM()).toBeNull();
});

test("writes can be held, reordered and refused, and a client can lag or be cut off", async ({ table }) => {
  table.expectProblem("The server refused this write");
  table.expectProblem("connection to the server is lost");
  const [one, two] = [await table.join("player1"), await table.join("player2")];
  const held = table.faults.hold({ user: "player1" });
  await say(one, "First");
  await held.arrived;
  await say(two, "Second");
  await expect(cards(one)).toHaveCount(1);
  const catchUp = table.lag("player2");
  held.release();
  await expect(cards(one)).toContainText(["Second", "First"]);
  await expect(cards(two)).toHaveCount(1);
  catchUp();
  table.faults.refuse({ documentName: "ChatMessage" });
  await table.writesDuring(() => say(two, "Refused"));
  await table.disconnect("player1");
  await table.writesDuring(() => say(one, "Lost"));
  await expect(cards(two)).toContainText(["Second", "First"]);
  expect(table.dump().messages).toHaveLength(2);
});

test("the table settles while other pages are joining or reloading", async ({ table }) => {
  const gm = await table.join("gm");
  let isLoading = true;
  const loaded = Promise.all([table.join("player1"), table.reload(gm)]).finally(() => (isLoading = false));
  while (isLoading) await Promise.all([table.settle(), new Promise(setImmediate)]);
  await loaded;
});
